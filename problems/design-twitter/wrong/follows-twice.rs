use std::collections::HashMap;

#[derive(Default)]
struct Twitter {
    clock: usize,
    tweets: HashMap<i32, Vec<(usize, i32)>>,
    following: HashMap<i32, Vec<i32>>,
}

impl Twitter {
    fn new() -> Self {
        Self::default()
    }

    fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
        self.clock += 1;
        self.tweets.entry(user_id).or_default().push((self.clock, tweet_id));
    }

    fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
        let followed = self.following.get(&user_id).into_iter().flatten();
        let lists = followed
            .chain([&user_id])
            .filter_map(|author| self.tweets.get(author));
        let mut found: Vec<&(usize, i32)> = lists.flatten().collect();
        found.sort_unstable();
        found.iter().rev().take(10).map(|tweet| tweet.1).collect()
    }

    fn follow(&mut self, follower_id: i32, followee_id: i32) {
        self.following.entry(follower_id).or_default().push(followee_id);
    }

    fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
        self.following
            .entry(follower_id)
            .or_default()
            .retain(|&other| other != followee_id);
    }
}
