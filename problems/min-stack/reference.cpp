class MinStack {
public:
    void push(int val) {
        int least = pairs.empty() ? val : min(val, getMin());
        pairs.emplace(val, least);
    }

    void pop() { pairs.pop(); }

    int top() { return pairs.top().first; }

    int getMin() { return pairs.top().second; }

private:
    // Each value, with the minimum of it and everything below it.
    stack<pair<int, int>> pairs;
};
