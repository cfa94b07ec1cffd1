from collections import defaultdict
from heapq import heappop, heappush


class Twitter:
    def __init__(self) -> None:
        self.clock = 0
        # Each user's (time, tweet id) pairs, oldest first.
        self.tweets: dict[int, list[tuple[int, int]]] = defaultdict(list)
        self.following: dict[int, set[int]] = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.tweets[userId].append((self.clock, tweetId))
        self.clock += 1

    def getNewsFeed(self, userId: int) -> list[int]:
        # Each author's newest tweet that is not in the feed yet.
        newest: list[tuple[int, int, int, int]] = []

        def push_before(author: int, index: int) -> None:
            if index > 0:
                time, tweet = self.tweets[author][index - 1]
                # The time is negated to make a max-heap.
                heappush(newest, (-time, tweet, author, index - 1))

        for author in self.following[userId] | {userId}:
            push_before(author, len(self.tweets[author]))
        feed: list[int] = []
        while newest and len(feed) < 10:
            _, tweet, author, index = heappop(newest)
            feed.append(tweet)
            push_before(author, index)
        return feed

    def follow(self, followerId: int, followeeId: int) -> None:
        self.following[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.following[followerId].discard(followeeId)
