"""What scripts/check-manifests gives the API server: `schemas AGONES_SOURCE_FOLDER` or `objects MANIFESTS_FOLDER`."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

STRING = {"type": "string"}
OUTSIDE_TYPES: dict[str, Any] = {
    "string": STRING, "int64": {"type": "integer"}, "bool": {"type": "boolean"},
    "apis.SchedulingStrategy": STRING | {"enum": ["Packed", "Distributed"]},
    "agonesv1.GameServerState": STRING | {"enum": ["Ready", "Allocated"]},
    "agonesv1.Priority": {"type": "object", "properties": {"type": STRING, "key": STRING, "order": STRING}},
    "metav1.LabelSelector": {"type": "object", "properties": {
        "matchLabels": {"type": "object", "additionalProperties": STRING},
        "matchExpressions": {"type": "array", "items": {"type": "object", "properties": {
            "key": STRING, "operator": STRING, "values": {"type": "array", "items": STRING}}}},
    }},
}


def schema_of(go_type: str, source: str) -> Any:
    go_type = go_type.removeprefix("*")
    if go_type.startswith("[]"):
        return {"type": "array", "items": schema_of(go_type.removeprefix("[]"), source)}
    if go_type.startswith("map[string]"):
        return {"type": "object", "additionalProperties": schema_of(go_type.removeprefix("map[string]"), source)}
    struct = re.search(rf"^type {re.escape(go_type)} struct {{(.*?)^}}", source, re.MULTILINE | re.DOTALL)
    if not struct:
        return OUTSIDE_TYPES[go_type]
    properties: dict[str, Any] = {}
    for field_type, name in re.findall(r'(\S+) +`json:"(\w*)', struct[1]):
        field = schema_of(field_type, source)
        properties |= {name: field} if name else field["properties"]
    return {"type": "object", "properties": properties}


def schemas(agones: Path) -> Iterator[Any]:
    for resource in yaml.safe_load_all((agones / "install/yaml/install.yaml").read_text()):
        if resource and resource["kind"] == "CustomResourceDefinition":
            yield resource
    # Agones serves allocations itself, so they have no CRD. This one is made from their Go types.
    types = agones / "pkg/apis/allocation/v1/gameserverallocation.go"
    spec = schema_of("GameServerAllocationSpec", types.read_text())
    yield {"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
           "metadata": {"name": "gameserverallocations.allocation.agones.dev"},
           "spec": {"group": "allocation.agones.dev", "scope": "Namespaced",
                    "names": {"kind": "GameServerAllocation", "plural": "gameserverallocations"},
                    "versions": [{"name": "v1", "served": True, "storage": True,
                                  "schema": {"openAPIV3Schema": {"type": "object", "properties": {"spec": spec}}}}]}}


def objects(manifests: Path) -> Iterator[Any]:
    for file in sorted(manifests.glob("*.yaml")):
        resource = yaml.safe_load(file.read_text())
        named = {"metadata": {"name": file.stem}}
        yield named | resource
        if resource["kind"] == "Fleet":  # As a Pod it meets rules that no schema has, such as that a volume exists.
            yield {"apiVersion": "v1", "kind": "Pod"} | resource["spec"]["template"]["spec"]["template"] | named


if __name__ == "__main__":
    resources = {"schemas": schemas, "objects": objects}[sys.argv[1]]
    yaml.safe_dump_all(list(resources(Path(sys.argv[2]))), sys.stdout)
