## Holding up the engine's worker threads and waiting for them, which no navigation call can do.
extends RefCounted

## A hold ends by itself after this long, in case the engine waits for a task of its own meanwhile.
const PATIENCE_MSEC := 5000
const NAP_USEC := 50
const NO_GROUP := -1

var _mutex := Mutex.new()
var _arrived: int = 0
var _deadline: int = 0
var _group: int = NO_GROUP
var _gate_is_open: bool = true


## Queues one task for each thread, and returns once all have begun. Every earlier task has ended by then, and no
## later one runs until `release`.
func hold() -> void:
	release()
	var threads: int = OS.get_processor_count()
	_arrived = 0
	_gate_is_open = false
	_deadline = Time.get_ticks_msec() + PATIENCE_MSEC
	_group = WorkerThreadPool.add_group_task(_wait_at_gate, threads, threads, true)
	while _arrived < threads and Time.get_ticks_msec() < _deadline:
		OS.delay_usec(NAP_USEC)


func release() -> void:
	if _group != NO_GROUP:
		_gate_is_open = true
		WorkerThreadPool.wait_for_group_task_completion(_group)
		_group = NO_GROUP


## Returns once every task that was started before has ended.
func drain() -> void:
	hold()
	release()


func _wait_at_gate(_index: int) -> void:
	_mutex.lock()
	_arrived += 1
	_mutex.unlock()
	while not _gate_is_open and Time.get_ticks_msec() < _deadline:
		OS.delay_usec(NAP_USEC)
