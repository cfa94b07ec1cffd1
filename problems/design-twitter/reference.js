// LeetCode and drill supply this queue. JavaScript itself has no heap.
class Twitter {
    clock = 0;
    // The newest tweet of each user. It links to their previous one.
    tweets = new Map();
    following = new Map();

    /**
     * @param {number} userId
     * @param {number} tweetId
     */
    postTweet(userId, tweetId) {
        const previous = this.tweets.get(userId);
        this.tweets.set(userId, { time: this.clock++, tweetId, previous });
    }

    /**
     * @param {number} userId
     * @return {number[]}
     */
    getNewsFeed(userId) {
        // Each author's newest tweet that is not in the feed yet.
        const newest = new PriorityQueue((a, b) => b.time - a.time);
        for (const author of [userId, ...this.followedBy(userId)]) {
            const tweet = this.tweets.get(author);
            if (tweet) newest.enqueue(tweet);
        }
        const feed = [];
        while (!newest.isEmpty() && feed.length < 10) {
            const { tweetId, previous } = newest.dequeue();
            feed.push(tweetId);
            if (previous) newest.enqueue(previous);
        }
        return feed;
    }

    /**
     * @param {number} followerId
     * @param {number} followeeId
     */
    follow(followerId, followeeId) {
        this.followedBy(followerId).add(followeeId);
    }

    /**
     * @param {number} followerId
     * @param {number} followeeId
     */
    unfollow(followerId, followeeId) {
        this.followedBy(followerId).delete(followeeId);
    }

    followedBy(userId) {
        if (!this.following.has(userId)) {
            this.following.set(userId, new Set());
        }
        return this.following.get(userId);
    }
}
