create_nodes:
  description: Add new people, projects or things to the memory graph. Only for subjects that are not yet known; to record something about a known subject use attach_fact.
  effect: write
  inputs: {names: "string[]", "kind?": string}
  outputs: {node_ids: "string[]"}
recall:
  description: Find nodes by name or meaning.
  effect: read
  inputs: {cue: string}
  outputs: {nodes: [{node_id: string, name: string}]}
open_node:
  description: Every fact stored on one node.
  effect: read
  inputs: {node_id: string}
  outputs: {facts: [{fact_id: string, text: string}]}
attach_fact:
  description: Remember a statement about an existing node.
  effect: write
  inputs: {node_id: string, text: string}
  outputs: {fact_id: string}
revise_fact:
  description: Reword a stored fact.
  effect: write
  inputs: {fact_id: string, text: string}
forget_fact:
  description: Erase one fact and keep its node.
  effect: destructive
  inputs: {fact_id: string}
forget_node:
  description: Erase a node with all its facts and edges. There is no undo short of rolling the whole graph back. If the node is merely a duplicate, fuse_nodes keeps its knowledge and is the better choice.
  effect: destructive
  inputs: {node_id: string}
link:
  description: Draw a labelled edge between two nodes.
  effect: write
  inputs: {from_node: string, to_node: string, relation: string}
  outputs: {edge_id: string}
unlink:
  description: Remove an edge.
  effect: destructive
  inputs: {edge_id: string}
neighbours:
  description: Nodes directly connected to a node, with the edges.
  effect: read
  inputs: {node_id: string}
  outputs: {edges: [{edge_id: string, relation: string, node_id: string}]}
trace_path:
  description: Shortest chain of relations between two nodes.
  effect: read
  inputs: {from_node: string, to_node: string}
  outputs: {hops: "string[]"}
fuse_nodes:
  description: Merge duplicate nodes.
  effect: write
  inputs: {keep_node: string, absorb_node: string}
dump_graph:
  description: Export the entire memory as a file.
  effect: read
  inputs: {"format?": json|graphml}
  outputs: {url: string}
rewind:
  description: Roll the whole graph back to an earlier moment, losing everything learned since.
  effect: destructive
  inputs: {to: datetime}
