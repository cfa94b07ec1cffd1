//! Chooses the cards of a quiz, and the order of their choices.

use super::{Question, Situation};
use crate::deck::{Card, Choices, WRONG_CHOICES};
use crate::kit::Dice;

/// A card that was answered rightly gives way to unseen ones for this long.
const DAYS_TO_REST: i64 = 14;

pub struct QuizCard<'a> {
    pub card: &'a Card,
    /// What the letters in the times stand for.
    pub sizes: &'a str,
    pub questions: [MultipleChoice<'a>; 2],
}

pub struct MultipleChoice<'a> {
    pub question: Question,
    /// In the order shown.
    pub choices: Vec<&'a str>,
    pub right: &'a str,
    pub reason: &'a str,
}

impl<'a> MultipleChoice<'a> {
    fn new(question: Question, stated: &'a Choices, dice: &mut Dice) -> MultipleChoice<'a> {
        let mut choices: Vec<&str> = stated.wrong.iter().map(String::as_str).collect();
        dice.shuffle(&mut choices);
        choices.truncate(WRONG_CHOICES);
        choices.push(&stated.right);
        dice.shuffle(&mut choices);
        MultipleChoice { question, choices, right: &stated.right, reason: &stated.reason }
    }
}

impl<'a> Situation<'a, '_> {
    /// Earlier days' misses; then the list's cards, seen ones first, since a question gives away
    /// part of an unseen problem. The draw stays the same until the day or the history changes.
    pub fn quiz(self, cards: usize) -> Vec<QuizCard<'a>> {
        let Situation { syllabus, progress, today, .. } = self;
        let dice = &mut Dice::new((progress.sequence ^ i64::from(today.to_epoch_days())) as u64);
        let mut candidates = self.quiz_candidates();
        dice.shuffle(&mut candidates);
        candidates.sort_by_cached_key(|card| {
            let record = progress.quiz_record(&card.id);
            let days_ago = record.map(|record| (today - record.asked_on).num_days());
            (
                days_ago == Some(0),
                !record.is_some_and(|record| record.is_missed()),
                !syllabus.contains(card),
                days_ago.is_some_and(|days| days < DAYS_TO_REST),
                !progress.is_seen(&card.id),
                record.map(|record| record.asked_on),
            )
        });
        let ask = |card: &'a Card| {
            let key = card.quiz()?;
            let questions = [(Question::Technique, &key.technique), (Question::Time, &key.time)]
                .map(|(question, stated)| MultipleChoice::new(question, stated, dice));
            Some(QuizCard { card, sizes: &key.sizes, questions })
        };
        candidates.into_iter().filter_map(ask).take(cards).collect()
    }

    /// None that is being graded or is about to be: the answers would be free hints.
    fn quiz_candidates(self) -> Vec<&'a Card> {
        let (progress, queue) = (self.progress, self.queue());
        let is_candidate = |card: &&Card| {
            !progress.is_suspended(&card.id)
                && progress.open_attempt(&card.id).is_none()
                && progress.unfinished_mock().is_none_or(|mock| mock.problem(&card.id).is_none())
                && queue.cards().chain(queue.next_new).all(|queued| queued.id != card.id)
        };
        self.deck.cards.iter().filter(is_candidate).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::deck::Deck;

    /// The real answers are often `O(n)`, so some edge is in the subject itself.
    #[test]
    fn always_picking_the_shortest_or_the_longest_choice_scores_under_half() {
        let deck = Deck::load("no-such-folder".as_ref());
        let keys: Vec<_> = deck.cards.iter().filter_map(|card| card.quiz()).collect();
        let length = |choice: &String| deck.block(choice).map_or(choice, |it| &it.name).len();
        for (is_time, sign) in [(false, 1), (false, -1), (true, 1), (true, -1)] {
            let score = |key: &&crate::deck::QuizKey| {
                let choices = if is_time { &key.time } else { &key.technique };
                let rank = |choice| sign * length(choice) as i64;
                let best = choices.all().map(rank).max().unwrap();
                let ties = choices.all().filter(|choice| rank(choice) == best).count();
                f64::from(rank(&choices.right) == best) / ties as f64
            };
            let mean = keys.iter().map(score).sum::<f64>() / keys.len() as f64;
            assert!(mean < 0.5, "time: {is_time}, sign {sign}: {mean}");
        }
    }
}
