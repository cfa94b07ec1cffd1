/// Most gaps are so long that the frame decides. Often draw one near the point where the rows fill up.
pub fn plant(dice: &mut Dice, tasks: &mut [char], n: &mut i32) {
    if dice.one_in(3) {
        // Copying earlier tasks spreads the counts out.
        for i in 1..tasks.len() {
            if dice.one_in(2) {
                tasks[i] = tasks[dice.below(i)];
            }
        }
    }
    if let (true, Some(&(_, most))) = (dice.one_in(2), kinds(tasks).first()) {
        *n = ((tasks.len() / most) as i32 + dice.int(-2, 1)).max(0);
    }
}

/// Each kind with its count, the most frequent first.
fn kinds(tasks: &[char]) -> Vec<(char, usize)> {
    let mut sorted = tasks.to_vec();
    sorted.sort_unstable();
    let mut kinds: Vec<_> =
        sorted.chunk_by(char::eq).map(|run| (run[0], run.len())).collect();
    kinds.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    kinds
}

pub fn walkthrough(walk: &mut Walk, tasks: &[char], n: i32) -> usize {
    let (kinds, width) = (kinds(tasks), n as usize + 1);
    let most = kinds[0].1;
    let tied = kinds.iter().filter(|kind| kind.1 == most).count();
    walk.step(format!("Count each kind. The highest count is most = {most}, and the number of kinds with that count is tied = {tied}."));
    walk.map("counts", kinds.iter().copied());
    if most == 1 {
        walk.step(
            "No kind repeats, so no slot is idle. Each task takes one slot.",
        );
        return tasks.len();
    }
    let mut rows = vec![Vec::new(); most];
    let mut dealt = 0;
    for (i, &(kind, count)) in kinds.iter().enumerate() {
        let mut placed = Vec::new();
        for copy in 0..count {
            let row =
                if count == most { copy } else { (dealt + copy) % (most - 1) };
            placed.push((row, rows[row].len()));
            rows[row].push(Some(kind));
        }
        dealt += if count == most { 0 } else { count };
        walk.step(match i {
            0 => format!("Each {kind} starts a row. The rows run one after another, so each but the last needs a length of at least n + 1 = {width}. A dot is an idle slot."),
            _ if count == most => format!("{kind} is just as frequent, so it needs a slot in every row, the last one too."),
            _ => format!("{kind} is less frequent, so it needs no slot in the last row. Deal it into the other rows, column by column."),
        });
        let mut padded = rows.clone();
        for row in &mut padded[..most - 1] {
            row.resize(width.max(row.len()), None);
        }
        walk.table("schedule", &padded).current(&placed);
    }
    let (frame, total) = ((most - 1) * width + tied, tasks.len());
    let outcome = match frame >= total {
        true => format!("All {total} tasks fit in it, so that is the answer."),
        false => format!(
            "The {total} tasks do not fit in it. The rows grew and no slot is idle, so the answer is {total}."
        ),
    };
    walk.step(format!("The code only counts these slots: frame = ({most} - 1) * {width} + {tied} = {frame}. {outcome}"));
    frame.max(total)
}
