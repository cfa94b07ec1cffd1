from copy import deepcopy


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        return deepcopy(node)
