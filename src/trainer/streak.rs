use super::Day;
use std::collections::BTreeSet;
use std::iter::successors;

/// A streak lives through the day after its last, since that day can still be made to count.
pub(super) fn current(counted: &BTreeSet<Day>, today: Day) -> usize {
    let last = if counted.contains(&today) { Some(today) } else { today.pred_opt() };
    successors(last, Day::pred_opt).take_while(|day| counted.contains(day)).count()
}

pub(super) fn longest(counted: &BTreeSet<Day>) -> usize {
    let days: Vec<&Day> = counted.iter().collect();
    days.chunk_by(|day, next| day.succ_opt() == Some(**next)).map(<[_]>::len).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_ends_today_or_yesterday() {
        let january = |day| Day::from_ymd_opt(2027, 1, day).unwrap();
        let counted = [1, 2, 3, 5, 6].map(january).into();
        assert_eq!(
            [2, 3, 4, 5, 6, 7, 8].map(|day| current(&counted, january(day))),
            [2, 3, 3, 1, 2, 2, 0]
        );
        assert_eq!(longest(&counted), 3);
        assert_eq!(longest(&BTreeSet::new()), 0);
    }
}
