class Solution:
    def visitPlaces(self, root: TreeNode, target: TreeNode) -> list[int]:
        # Spell the way to each node, with 1 for left and 3 for right.
        ways = {root: ""}
        nodes = [root]
        for node in nodes:
            for child, turn in ((node.left, "1"), (node.right, "3")):
                if child:
                    ways[child] = ways[node] + turn
                    nodes.append(child)
        # A last 0, 2 or 4 sorts a node before, between or after its sides.
        return [
            sum(way + last < ways[target] + last for way in ways.values())
            for last in "024"
        ]
