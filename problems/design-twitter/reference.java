class Twitter {
    // Each tweet links to the previous one by the same author.
    private record Tweet(int time, int id, Tweet previous) {}

    private int clock = 0;
    // The newest tweet of each user, which starts their list.
    private final Map<Integer, Tweet> tweets = new HashMap<>();
    private final Map<Integer, Set<Integer>> following = new HashMap<>();

    public void postTweet(int userId, int tweetId) {
        tweets.put(userId, new Tweet(clock++, tweetId, tweets.get(userId)));
    }

    public List<Integer> getNewsFeed(int userId) {
        // Each author's newest tweet that is not in the feed yet.
        PriorityQueue<Tweet> newest =
                new PriorityQueue<>((a, b) -> b.time() - a.time());
        if (tweets.containsKey(userId)) newest.add(tweets.get(userId));
        for (int author : followedBy(userId)) {
            if (tweets.containsKey(author)) newest.add(tweets.get(author));
        }
        List<Integer> feed = new ArrayList<>();
        while (!newest.isEmpty() && feed.size() < 10) {
            Tweet tweet = newest.poll();
            feed.add(tweet.id());
            if (tweet.previous() != null) newest.add(tweet.previous());
        }
        return feed;
    }

    public void follow(int followerId, int followeeId) {
        followedBy(followerId).add(followeeId);
    }

    public void unfollow(int followerId, int followeeId) {
        followedBy(followerId).remove(followeeId);
    }

    private Set<Integer> followedBy(int userId) {
        return following.computeIfAbsent(userId, id -> new HashSet<>());
    }
}
