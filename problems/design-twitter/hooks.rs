use std::collections::{BTreeMap, BTreeSet};

/// Lets a few users meet often. A long input has many, as sorting a user's whole timeline for
/// each feed is slow but right, and must have time to pass.
pub fn plant(dice: &mut Dice, calls: &mut [Call]) {
    let users = if calls.len() > 600 {
        (calls.len() as i64 / 40).min(500)
    } else {
        dice.long(2, 5)
    };
    let first = dice.pick(&[1, 1, 501 - users]);
    for call in &mut calls[1..] {
        let user = dice.long(0, users - 1);
        call.args[0] = Value::Int(first + user);
        if call.name.ends_with("follow") {
            call.args[1] =
                Value::Int(first + (user + dice.long(1, users - 1)) % users);
        }
    }
}

pub fn walkthrough(walk: &mut Walk, calls: &[Call]) -> Vec<Value> {
    // Each user's (time, tweet id) pairs.
    let mut tweets: BTreeMap<i32, Vec<(usize, i32)>> = BTreeMap::new();
    let mut following: BTreeMap<i32, BTreeSet<i32>> = BTreeMap::new();
    let (mut clock, mut results) = (0, vec![Value::Null]);
    walk.step("Twitter(): each user will have a list of (time, tweet id) pairs, and a set of the users they follow.");
    for call in &calls[1..] {
        let user: i32 = call.arg(0);
        let followed = following.entry(user).or_default();
        if call.name == "getNewsFeed" {
            let lists = followed
                .iter()
                .chain([&user])
                .filter_map(|author| tweets.get(author));
            results.push(into_value(merge(
                walk,
                call,
                lists.cloned().collect(),
            )));
            continue;
        }
        if call.name == "postTweet" {
            let list = tweets.entry(user).or_default();
            list.push((clock, call.arg(1)));
            walk.step(format!(
                "{}: append it to user {user}'s list, with the time {clock}.",
                show(call)
            ));
            walk.items(&format!("tweets of {user}"), &*list);
            clock += 1;
        } else {
            let other: i32 = call.arg(1);
            let what = match call.name.as_str() {
                "follow" if followed.insert(other) => {
                    format!("add {other} to the set")
                }
                "unfollow" if followed.remove(&other) => {
                    format!("remove {other} from the set")
                }
                _ => "the set stays as it is".to_owned(),
            };
            walk.step(format!("{}: {what}. No tweet is touched.", show(call)));
            walk.set(&format!("{user} follows"), &*followed);
        }
        results.push(Value::Null);
    }
    results
}

/// The last items of the lists stand in for the heap.
fn merge(
    walk: &mut Walk,
    call: &Call,
    mut lists: Vec<Vec<(usize, i32)>>,
) -> Vec<i32> {
    let mut text = format!(
        "{}: fill a max-heap with the newest tweet of this user and of each followed user.",
        show(call)
    );
    let mut feed = Vec::new();
    loop {
        lists.retain(|list| !list.is_empty());
        lists.sort_by_key(|list| list.last().copied());
        if feed.len() == 10 {
            text += " The feed has 10 tweets, so stop.";
        } else if lists.is_empty() {
            text += " The heap is empty, so the feed is complete.";
        }
        walk.step(&text);
        walk.heap(
            "heap of (time, tweet id)",
            lists.iter().rev().filter_map(|list| list.last()),
        );
        walk.items("feed", &feed);
        let Some(list) = lists.last_mut().filter(|_| feed.len() < 10) else {
            return feed;
        };
        let (time, id) = list.remove(list.len() - 1);
        feed.push(id);
        text = format!("Pop tweet {id}, the newest, from time {time}. ");
        text += &match list.last() {
            Some((_, previous)) => {
                format!("Push its author's previous tweet, {previous}.")
            }
            None => "Its author has no older tweet.".to_owned(),
        };
    }
}
