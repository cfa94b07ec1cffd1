import json


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        return json.dumps(root, default=vars)

    def deserialize(self, data: str) -> TreeNode | None:
        root: TreeNode | None = json.loads(
            data, object_hook=lambda fields: TreeNode(**fields)
        )
        return root
