class MyQueue {
public:
    void push(int x) { inbox.push(x); }

    int pop() {
        int front = peek();
        outbox.pop();
        return front;
    }

    int peek() {
        // Moving items any sooner would cover older ones.
        if (outbox.empty()) {
            while (!inbox.empty()) {
                outbox.push(inbox.top());
                inbox.pop();
            }
        }
        return outbox.top();
    }

    bool empty() { return inbox.empty() && outbox.empty(); }

private:
    stack<int> inbox;
    // The older items, with the oldest on top.
    stack<int> outbox;
};
