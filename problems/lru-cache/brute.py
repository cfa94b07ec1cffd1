class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.values: dict[int, int] = {}
        # From the oldest use to the newest.
        self.keys: list[int] = []

    def get(self, key: int) -> int:
        if key not in self.keys:
            return -1
        self.put(key, self.values[key])
        return self.values[key]

    def put(self, key: int, value: int) -> None:
        self.values[key] = value
        others = [other for other in self.keys if other != key]
        self.keys = (others + [key])[-self.capacity :]
