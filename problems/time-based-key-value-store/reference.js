class TimeMap {
    // Timestamps only rise, so each list stays sorted.
    history = new Map();

    /**
     * @param {string} key
     * @param {string} value
     * @param {number} timestamp
     */
    set(key, value, timestamp) {
        if (!this.history.has(key)) this.history.set(key, []);
        this.history.get(key).push({ time: timestamp, value });
    }

    /**
     * @param {string} key
     * @param {number} timestamp
     * @return {string}
     */
    get(key, timestamp) {
        const versions = this.history.get(key) ?? [];
        // Find the first version that is too late.
        let low = 0;
        let high = versions.length;
        while (low < high) {
            const mid = Math.floor((low + high) / 2);
            if (versions[mid].time <= timestamp) {
                low = mid + 1;
            } else {
                high = mid;
            }
        }
        return low === 0 ? "" : versions[low - 1].value;
    }
}
