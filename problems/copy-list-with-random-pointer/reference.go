func copyRandomList(head *Node) *Node {
	// The key is the node itself, because values can repeat.
	copies := map[*Node]*Node{}
	for node := head; node != nil; node = node.Next {
		copies[node] = &Node{Val: node.Val}
	}
	// Every copy exists now. Looking up nil gives nil.
	for node := head; node != nil; node = node.Next {
		copies[node].Next = copies[node.Next]
		copies[node].Random = copies[node.Random]
	}
	return copies[head]
}
