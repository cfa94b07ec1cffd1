pub fn is_legal(tickets: &[Vec<String>]) -> bool {
    let route = Solution::find_itinerary(tickets.to_vec());
    let (mut flown, mut given) = (legs(&route), tickets.to_vec());
    flown.sort();
    given.sort();
    flown == given && given.iter().all(|ticket| ticket[0] != ticket[1])
}

/// The tickets of a random trip. In a long one, only the last few can need a choice undone, so
/// that backtracking passes.
pub fn plant(dice: &mut Dice, tickets: &mut Vec<Vec<String>>) {
    let count = (tickets.len() + dice.below(4)).min(300);
    let mut codes = tickets.concat();
    codes.extend(["AAB", "ABA", "JFA", "KIX", "LIM", "ZZZ"].map(String::from));
    codes.retain(|code| code != "JFK");
    codes.sort();
    codes.dedup();
    dice.shuffle(&mut codes);
    let mut route = vec!["JFK".to_owned()];
    let mut airports = codes.split_off(codes.len() - dice.between(3, 5));
    if count > 10 {
        codes.truncate(dice.between(1, count / 4));
        codes.push(route[0].clone());
        let mut left = legs(&wander(dice, route.clone(), &codes, count - 8));
        left.sort();
        while let Some(at) =
            left.iter().position(|it| route.last() == it.first())
        {
            route.push(left.remove(at).remove(1));
        }
    } else {
        airports[0].clone_from(&route[0]);
    }
    let flights = if count > 10 { 8 } else { count };
    *tickets = legs(&wander(dice, route, &airports, flights));
    dice.shuffle(tickets);
}

fn wander(
    dice: &mut Dice,
    mut route: Vec<String>,
    airports: &[String],
    flights: usize,
) -> Vec<String> {
    for _ in 0..flights {
        let others: Vec<_> =
            airports.iter().filter(|&it| route.last() != Some(it)).collect();
        route
            .extend(others.get(dice.below(others.len())).map(|&it| it.clone()));
    }
    route
}

fn legs(route: &[String]) -> Vec<Vec<String>> {
    route.windows(2).map(<[String]>::to_vec).collect()
}

pub fn walkthrough(walk: &mut Walk, tickets: &[Vec<String>]) -> Vec<String> {
    let mut unused = std::collections::BTreeMap::<&str, Vec<&str>>::new();
    for ticket in tickets {
        unused.entry(&ticket[0]).or_default().push(&ticket[1]);
    }
    unused.values_mut().for_each(|list| list.sort_unstable());
    let (mut stack, mut route) = (vec!["JFK"], Vec::new());
    walk.step("Sort each airport's destinations. The stack holds the flights taken so far. The route will hold the finished trip, from its end.");
    walk.map("unused", &unused);
    walk.stack("stack", &stack);
    while let Some(&airport) = stack.last() {
        if let Some(list) =
            unused.get_mut(airport).filter(|list| !list.is_empty())
        {
            let next = list.remove(0);
            stack.push(next);
            walk.step(format!("In alphabetical order, the first unused ticket from {airport} goes to {next}. Use it."));
        } else {
            let place = if route.is_empty() {
                "the trip must end here"
            } else {
                "it comes just before the part that is finished"
            };
            walk.step(format!("{airport} has no ticket left, so {place}. Move it to the route."));
            route.extend(stack.pop());
        }
        walk.map("unused", &unused);
        walk.stack("stack", &stack);
        walk.items("route", &route);
    }
    route.reverse();
    walk.step("Every ticket is used. The route was built from its end, so reverse it.");
    walk.items("route", &route);
    route.into_iter().map(String::from).collect()
}
