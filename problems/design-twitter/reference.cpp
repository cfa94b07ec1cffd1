class Twitter {
public:
    void postTweet(int userId, int tweetId) {
        tweets[userId].emplace_back(clock++, tweetId);
    }

    vector<int> getNewsFeed(int userId) {
        // Each author's newest tweet that is not in the feed yet.
        priority_queue<tuple<int, int, int, int>> newest;
        auto pushBefore = [&](int author, int index) {
            if (index == 0) return;
            auto [time, tweet] = tweets[author][index - 1];
            newest.emplace(time, tweet, author, index - 1);
        };
        pushBefore(userId, tweets[userId].size());
        for (int author : following[userId]) {
            pushBefore(author, tweets[author].size());
        }
        vector<int> feed;
        while (!newest.empty() && feed.size() < 10) {
            auto [time, tweet, author, index] = newest.top();
            newest.pop();
            feed.push_back(tweet);
            pushBefore(author, index);
        }
        return feed;
    }

    void follow(int followerId, int followeeId) {
        following[followerId].insert(followeeId);
    }

    void unfollow(int followerId, int followeeId) {
        following[followerId].erase(followeeId);
    }

private:
    int clock = 0;
    // Each user's (time, tweet id) pairs, oldest first.
    unordered_map<int, vector<pair<int, int>>> tweets;
    unordered_map<int, unordered_set<int>> following;
};
