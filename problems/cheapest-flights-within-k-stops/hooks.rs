pub fn is_legal(
    n: i32,
    flights: &[Vec<i32>],
    _src: i32,
    _dst: i32,
    _k: i32,
) -> bool {
    flights.len() as i32 <= n * (n - 1) / 2
}

/// Cities on a line, with cheap flights along it and dear shortcuts, so that the limit matters.
pub fn plant(
    dice: &mut Dice,
    &mut n: &mut i32,
    flights: &mut Vec<Vec<i32>>,
    src: &mut i32,
    dst: &mut i32,
    k: &mut i32,
) {
    let most = (n * (n - 1) / 2) as usize;
    flights.truncate(most);
    if dice.one_in(4) {
        return;
    }
    let mut line: Vec<i32> = (0..n).collect();
    dice.shuffle(&mut line);
    let mut pairs: Vec<_> = (0..line.len())
        .flat_map(|a| (0..line.len()).map(move |b| (a, b)))
        .collect();
    pairs.retain(|(a, b)| a != b);
    dice.shuffle(&mut pairs);
    pairs.sort_by_key(|&(a, b)| b != a + 1);
    pairs.truncate(most.min(flights.len().max(line.len()) + dice.below(3)));
    flights.clear();
    for (a, b) in pairs {
        let far = a.abs_diff(b) as i32;
        flights.push(vec![
            line[a],
            line[b],
            far * far + dice.int(0, 2 * far - 1),
        ]);
    }
    dice.shuffle(flights);
    (*src, *dst) = (line[0], line[line.len() - 1]);
    *k = dice.int(n.min(20) / 4, n - 2);
}

pub fn walkthrough(
    walk: &mut Walk,
    n: i32,
    flights: &[Vec<i32>],
    src: i32,
    dst: i32,
    k: i32,
) -> i32 {
    let (mut graph, dst) = (vec![Vec::new(); n as usize], dst as usize);
    for flight in flights {
        graph[flight[0] as usize].push((flight[1] as usize, flight[2]));
    }
    let mut cost = vec![i32::MAX; graph.len()];
    cost[src as usize] = 0;
    walk.step(format!("Each city is listed with its flights and their prices. With no flight you can only be in city {src}, for 0. Each round allows one more flight, up to k + 1 = {}.", k + 1));
    walk.graph("city", 0..n).weighted_edges(&graph);
    walk.array("cost", &cost).replacing(i32::MAX, "∞");
    for round in 1..=k + 1 {
        let before = cost.clone();
        let mut sentence = format!(
            "Round {round}: try every flight, from the prices in the row \"before\"."
        );
        let mut lowered = Vec::new();
        for flight in flights {
            let (from, to, price) =
                (flight[0] as usize, flight[1] as usize, flight[2]);
            if before[from].saturating_add(price) < cost[to] {
                cost[to] = before[from] + price;
                lowered.push(to);
                sentence += &format!(
                    " From city {from}, the cost of city {to} falls to {} + {price} = {}.",
                    before[from], cost[to]
                );
            }
        }
        if lowered.is_empty() {
            sentence += " No price falls.";
        }
        walk.step(sentence);
        walk.array("before", &before)
            .replacing(i32::MAX, "∞")
            .row("cost", &cost)
            .replacing(i32::MAX, "∞")
            .current(&lowered);
    }
    if cost[dst] == i32::MAX {
        walk.step(format!(
            "No more flights are allowed, and city {dst} was never reached."
        ));
        return -1;
    }
    walk.step(format!("One more round would allow too many stops. The answer is the cost of city {dst}."));
    walk.array("cost", &cost).replacing(i32::MAX, "∞").chosen(dst);
    cost[dst]
}
