// For your editor: what a solution may use with no import, here and on LeetCode.
declare const _: any;
declare class Preloaded<T> {
    constructor(...values: any[]);
    static fromArray(...values: any[]): any;
    [member: string]: any;
}
declare class Queue<T = any> extends Preloaded<T> {}
declare class Deque<T = any> extends Preloaded<T> {}
declare class Stack<T = any> extends Preloaded<T> {}
declare class PriorityQueue<T = any> extends Preloaded<T> {}
declare class MinPriorityQueue<T = any> extends Preloaded<T> {}
declare class MaxPriorityQueue<T = any> extends Preloaded<T> {}
declare class Heap<T = any> extends Preloaded<T> {
    static heapify(...values: any[]): any;
}
declare class MinHeap<T = any> extends Heap<T> {}
declare class MaxHeap<T = any> extends Heap<T> {}
