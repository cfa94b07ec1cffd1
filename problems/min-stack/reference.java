class MinStack {
    // A value, with the minimum of it and everything below it.
    private record Item(int val, int least) {}

    private final Deque<Item> pairs = new ArrayDeque<>();

    public void push(int val) {
        int least = pairs.isEmpty() ? val : Math.min(val, getMin());
        pairs.push(new Item(val, least));
    }

    public void pop() {
        pairs.pop();
    }

    public int top() {
        return pairs.peek().val();
    }

    public int getMin() {
        return pairs.peek().least();
    }
}
