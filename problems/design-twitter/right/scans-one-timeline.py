from collections import defaultdict


class Twitter:
    def __init__(self) -> None:
        self.log: list[tuple[int, int]] = []
        self.following: dict[int, set[int]] = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.log.append((userId, tweetId))

    def getNewsFeed(self, userId: int) -> list[int]:
        authors, feed = self.following[userId] | {userId}, []
        for author, tweet in reversed(self.log):
            if author in authors:
                feed.append(tweet)
                if len(feed) == 10:
                    break
        return feed

    def follow(self, followerId: int, followeeId: int) -> None:
        self.following[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.following[followerId].discard(followeeId)
