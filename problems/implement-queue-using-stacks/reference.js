class MyQueue {
    inbox = [];
    // The older items, with the oldest on top.
    outbox = [];

    /** @param {number} x */
    push(x) {
        this.inbox.push(x);
    }

    /** @return {number} */
    pop() {
        this.peek();
        return this.outbox.pop();
    }

    /** @return {number} */
    peek() {
        // Moving items any sooner would cover older ones.
        if (this.outbox.length === 0) {
            while (this.inbox.length > 0) {
                this.outbox.push(this.inbox.pop());
            }
        }
        return this.outbox.at(-1);
    }

    /** @return {boolean} */
    empty() {
        return this.inbox.length === 0 && this.outbox.length === 0;
    }
}
