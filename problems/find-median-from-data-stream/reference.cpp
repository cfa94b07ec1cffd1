class MedianFinder {
public:
    void addNum(int num) {
        // Only the largest of the smaller half crosses over, so the
        // halves never overlap.
        lower.push(num);
        upper.push(lower.top());
        lower.pop();
        if (upper.size() > lower.size()) {
            lower.push(upper.top());
            upper.pop();
        }
    }

    double findMedian() {
        if (lower.size() > upper.size()) return lower.top();
        return (lower.top() + upper.top()) / 2.0;
    }

private:
    // The smaller half, which also holds an odd middle number.
    priority_queue<int> lower;
    priority_queue<int, vector<int>, greater<int>> upper;
};
