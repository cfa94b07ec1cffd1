class Twitter:
    def __init__(self) -> None:
        self.log: list[tuple[int, int]] = []
        self.pairs: set[tuple[int, int]] = set()

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.log.insert(0, (userId, tweetId))

    def getNewsFeed(self, userId: int) -> list[int]:
        return [
            tweet
            for author, tweet in self.log
            if author == userId or (userId, author) in self.pairs
        ][:10]

    def follow(self, followerId: int, followeeId: int) -> None:
        self.pairs.add((followerId, followeeId))

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.pairs.discard((followerId, followeeId))
