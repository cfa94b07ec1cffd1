class TimeMap:
    def __init__(self) -> None:
        # Timestamps only rise, so each list stays sorted.
        self.history: dict[str, list[tuple[int, str]]] = {}

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.history.setdefault(key, []).append((timestamp, value))

    def get(self, key: str, timestamp: int) -> str:
        versions = self.history.get(key, [])
        # Find the first version that is too late.
        low, high = 0, len(versions)
        while low < high:
            mid = (low + high) // 2
            if versions[mid][0] <= timestamp:
                low = mid + 1
            else:
                high = mid
        return versions[low - 1][1] if low else ""
