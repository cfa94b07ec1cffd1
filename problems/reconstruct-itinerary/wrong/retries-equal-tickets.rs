impl Solution {
    pub fn find_itinerary(mut tickets: Vec<Vec<String>>) -> Vec<String> {
        tickets.sort();
        let mut route = vec!["JFK"];
        extend(&tickets, &mut vec![false; tickets.len()], &mut route);
        route.into_iter().map(String::from).collect()
    }
}

fn extend<'a>(
    tickets: &'a [Vec<String>],
    used: &mut [bool],
    route: &mut Vec<&'a str>,
) -> bool {
    for (i, ticket) in tickets.iter().enumerate() {
        if !used[i] && ticket[0] == route[route.len() - 1] {
            used[i] = true;
            route.push(&ticket[1]);
            if extend(tickets, used, route) {
                return true;
            }
            route.pop();
            used[i] = false;
        }
    }
    route.len() > tickets.len()
}
