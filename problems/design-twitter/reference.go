type tweet struct {
	time, id int
	// The previous tweet by the same author.
	previous *tweet
}

type Twitter struct {
	clock int
	// The newest tweet of each user, which starts their list.
	tweets    map[int]*tweet
	following map[int]map[int]bool
}

func Constructor() Twitter {
	return Twitter{0, map[int]*tweet{}, map[int]map[int]bool{}}
}

func (t *Twitter) PostTweet(userId int, tweetId int) {
	t.tweets[userId] = &tweet{t.clock, tweetId, t.tweets[userId]}
	t.clock++
}

func (t *Twitter) GetNewsFeed(userId int) []int {
	// Each author's newest tweet that is not in the feed yet.
	var newest tweetHeap
	offer := func(candidate *tweet) {
		if candidate != nil {
			heap.Push(&newest, candidate)
		}
	}
	offer(t.tweets[userId])
	for author := range t.following[userId] {
		offer(t.tweets[author])
	}
	var feed []int
	for len(newest) > 0 && len(feed) < 10 {
		top := heap.Pop(&newest).(*tweet)
		feed = append(feed, top.id)
		offer(top.previous)
	}
	return feed
}

func (t *Twitter) Follow(followerId int, followeeId int) {
	if t.following[followerId] == nil {
		t.following[followerId] = map[int]bool{}
	}
	t.following[followerId][followeeId] = true
}

func (t *Twitter) Unfollow(followerId int, followeeId int) {
	delete(t.following[followerId], followeeId)
}

type tweetHeap []*tweet

func (h tweetHeap) Len() int           { return len(h) }
func (h tweetHeap) Less(i, j int) bool { return h[i].time > h[j].time }
func (h tweetHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }

func (h *tweetHeap) Push(item any) {
	*h = append(*h, item.(*tweet))
}

func (h *tweetHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
