use std::collections::HashMap;

impl Solution {
    pub fn find_itinerary(mut tickets: Vec<Vec<String>>) -> Vec<String> {
        // Descending, so that `pop` gives the smallest code.
        tickets.sort_unstable_by(|a, b| b.cmp(a));
        let mut unused: HashMap<&str, Vec<&str>> = HashMap::new();
        for ticket in &tickets {
            unused.entry(&ticket[0]).or_default().push(&ticket[1]);
        }

        // An airport with no ticket left ends what remains of the trip.
        let (mut stack, mut route) = (vec!["JFK"], Vec::new());
        while let Some(&airport) = stack.last() {
            match unused.get_mut(airport).and_then(Vec::pop) {
                Some(next) => stack.push(next),
                None => route.extend(stack.pop().map(String::from)),
            }
        }
        route.reverse();
        route
    }
}
