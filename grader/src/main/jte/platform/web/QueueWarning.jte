@import judge.engine.model.Notation
@import judge.platform.store.Workers
@param Workers.Load load
@if(load.isBehind())
  <p id="behind" class="notice warning">Waits are too long: up to ${Notation.duration(Math.max(load.oldestWaitMillis(), load.recent().longestWaitMillis()) * 1_000_000)} before judging starts. Nothing is lost, and a submission counts from when it was received. To catch up, close other programs on this machine, put off any rejudge, or add another machine with <code>judge worker</code>.</p>
@endif
