## Waiting for the engine's worker threads, which no navigation call can do.
extends RefCounted

## If the pool has fewer threads than the machine has cores, the meeting below is given up after this long.
const PATIENCE_MSEC := 2000
const NAP_USEC := 50

var _mutex := Mutex.new()
var _arrived: int = 0
var _deadline: int = 0


## Returns once every task that was started before has ended: it queues one task for each thread, and each holds
## its thread until all have begun.
func drain() -> void:
	var threads: int = OS.get_processor_count()
	_arrived = 0
	_deadline = Time.get_ticks_msec() + PATIENCE_MSEC
	var group: int = WorkerThreadPool.add_group_task(_meet.bind(threads), threads, threads, true)
	WorkerThreadPool.wait_for_group_task_completion(group)


func _meet(_index: int, threads: int) -> void:
	_mutex.lock()
	_arrived += 1
	_mutex.unlock()
	while _arrived < threads and Time.get_ticks_msec() < _deadline:
		OS.delay_usec(NAP_USEC)
