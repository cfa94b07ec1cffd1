use std::collections::{BinaryHeap, HashMap, HashSet};

#[derive(Default)]
struct Twitter {
    clock: usize,
    // Each user's (time, tweet id) pairs, oldest first.
    tweets: HashMap<i32, Vec<(usize, i32)>>,
    following: HashMap<i32, HashSet<i32>>,
}

impl Twitter {
    fn new() -> Self {
        Self::default()
    }

    fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
        self.tweets.entry(user_id).or_default().push((self.clock, tweet_id));
        self.clock += 1;
    }

    fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
        // Each author's newest tweet that is not in the feed yet.
        let mut newest = BinaryHeap::new();
        let followed = self.following.get(&user_id).into_iter().flatten();
        for author in followed.chain([&user_id]) {
            if let Some(list) = self.tweets.get(author) {
                let index = list.len() - 1;
                newest.push((list[index].0, author, index));
            }
        }
        let mut feed = Vec::new();
        while feed.len() < 10 {
            let Some((_, author, index)) = newest.pop() else { break };
            let list = &self.tweets[author];
            feed.push(list[index].1);
            if index > 0 {
                newest.push((list[index - 1].0, author, index - 1));
            }
        }
        feed
    }

    fn follow(&mut self, follower_id: i32, followee_id: i32) {
        self.following.entry(follower_id).or_default().insert(followee_id);
    }

    fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
        self.following.entry(follower_id).or_default().remove(&followee_id);
    }
}
