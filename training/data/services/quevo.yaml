list_queues:
  description: List queues, optionally filtered by part of the name.
  effect: read
  inputs: {"name_contains?": string}
  outputs: {queues: [{queue_id: string, name: string}]}
get_queue_stats:
  description: Current depth, age of the oldest message and in and out rates of one queue.
  effect: read
  inputs: {queue_id: string}
  outputs: {depth: integer, oldest_age_s: integer, in_rate: number, out_rate: number}
create_queue:
  description: Declare a new queue.
  effect: write
  inputs: {name: string, "durable?": boolean, "fifo?": boolean}
  outputs: {queue_id: string}
update_queue_policy:
  description: Change the time to live, maximum length or retry limit of a queue.
  effect: write
  inputs: {queue_id: string, "ttl_s?": integer, "max_length?": integer, "max_retries?": integer}
pause_queue:
  description: Stop delivery to consumers. Incoming messages are still accepted.
  effect: write
  inputs: {queue_id: string}
resume_queue:
  description: Restart delivery.
  effect: write
  inputs: {queue_id: string}
purge_queue:
  description: Discard every waiting message. The queue and its settings remain.
  effect: destructive
  inputs: {queue_id: string}
delete_queue:
  description: Remove a queue permanently with its contents.
  effect: destructive
  inputs: {queue_id: string}
publish_message:
  description: Put a message on a queue.
  effect: write
  inputs: {queue_id: string, body: string, "delay_s?": integer}
  outputs: {message_id: string}
peek_messages:
  description: Read waiting messages without consuming them.
  effect: read
  inputs: {queue_id: string, "count?": integer}
  outputs: {messages: [{message_id: string, body: string}]}
list_dead_letters:
  description: List the messages of a queue that exhausted their retries, with the failure reason.
  effect: read
  inputs: {queue_id: string}
  outputs: {items: [{dead_letter_id: string, summary: string, reason: string}]}
redrive_dead_letter:
  description: Return one dead-lettered message to its source queue.
  effect: write
  inputs: {dead_letter_id: string}
list_consumers:
  description: Show the clients attached to a queue.
  effect: read
  inputs: {queue_id: string}
  outputs: {consumers: [{consumer_id: string, host: string, prefetch: integer}]}
disconnect_consumer:
  description: Close one consumer's connection. Its unacknowledged messages are requeued.
  effect: write
  inputs: {consumer_id: string}
set_consumer_prefetch:
  description: Limit how many unacknowledged messages a consumer may hold.
  effect: write
  inputs: {consumer_id: string, prefetch: integer}
get_broker_health:
  description: Memory, disk and alarms of the broker nodes.
  effect: read
  outputs: {nodes: [{node: string, memory_pct: number, disk_pct: number, alarm: boolean}]}
