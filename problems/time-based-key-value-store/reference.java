class TimeMap {
    private record Version(int time, String value) {}

    // Timestamps only rise, so each list stays sorted.
    private final Map<String, List<Version>> history = new HashMap<>();

    public void set(String key, String value, int timestamp) {
        history.computeIfAbsent(key, k -> new ArrayList<>())
                .add(new Version(timestamp, value));
    }

    public String get(String key, int timestamp) {
        List<Version> versions = history.getOrDefault(key, List.of());
        // Find the first version that is too late.
        int low = 0, high = versions.size();
        while (low < high) {
            int mid = low + (high - low) / 2;
            if (versions.get(mid).time() <= timestamp) {
                low = mid + 1;
            } else {
                high = mid;
            }
        }
        return low == 0 ? "" : versions.get(low - 1).value();
    }
}
