package judge.engine.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import judge.engine.language.calls.CallScript;
import judge.engine.language.calls.Unfit;
import judge.engine.model.Calls;
import judge.engine.model.Limits;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.sandbox.Budget;
import judge.engine.sandbox.Measurement;
import judge.engine.sandbox.Watchdog;
import org.jspecify.annotations.Nullable;

/** A compiled source. It keeps one worker while that stays clean, and starts another when it does not. */
public final class Program implements AutoCloseable {
    private static final long HICCUP_NANOS = 100_000_000;

    private final Language.CompileRequest request;
    private final Runner runner;
    private final List<Entry> entries;
    private @Nullable WorkerProcess worker;
    private @Nullable Entry loaded;
    private List<String> candidates = List.of();
    private boolean wasCalledOff;

    /** Takes over a worker that was started while the source compiled, if there is one. */
    public Program(
            Language.CompileRequest request, Runner runner, List<Entry> entries, @Nullable WorkerProcess started) {
        this.request = request;
        this.runner = runner;
        this.entries = entries;
        this.worker = started;
    }

    public Language.CompileRequest request() {
        return request;
    }

    public Runner runner() {
        return runner;
    }

    public List<Entry> entries() {
        return entries;
    }

    /** The classes that have the method, the judged one first. Known after a run. */
    public List<String> candidates() {
        return candidates;
    }

    /** The same code with a worker of its own, for another thread. {@link #retire} it before this one is closed, and do not close it. */
    public Program twin() {
        return new Program(request, runner, entries, null);
    }

    public Outcome run(Entry entry, List<Value> arguments, Limits limits) {
        return run(entry, arguments, limits, limits.idleNanos(), Watchdog.NONE).orElseThrow();
    }

    /** Runs one input; empty if the watchdog calls it off. */
    public Optional<Outcome> run(Entry entry, List<Value> arguments, Limits limits, long idleNanos, Watchdog watchdog) {
        Step step = new Step(limits, Math.min(idleNanos, limits.idleNanos()), watchdog);
        Outcome outcome = ask("call", entry, new Value.Seq(arguments), step);
        return wasCalledOff ? Optional.empty() : Optional.of(outcome);
    }

    /** Runs a method on many inputs as if they were one case, sharing its state and its limits. The answer is the list of theirs. */
    public Outcome sweep(Entry entry, List<List<Value>> inputs, Limits limits) {
        return ask("sweep", entry, Value.of(inputs), new Step(limits, limits.idleNanos(), Watchdog.NONE));
    }

    /** Starts a worker and loads the code, so that the next run need not wait for that. Returns whether it could. */
    public boolean prepare(Entry entry, Limits limits, Watchdog watchdog) {
        return load(entry, new Step(limits, limits.idleNanos(), watchdog)) == null;
    }

    private record Step(Limits limits, long idleNanos, Watchdog watchdog) {}

    /** A worker that is killed from outside says nothing about the submission, so that is tried again. */
    private Outcome ask(String command, Entry entry, Value subject, Step step) {
        Reply reply = askOnce(command, entry, subject, step);
        if (reply.wasKilledFromOutside()) {
            reply = askOnce(command, entry, subject, step);
        }
        Signature signature = request.problem().signature();
        Calls calls = signature.isClass() && command.equals("call") ? new Calls(signature, subject.items()) : null;
        return new ReplyVerdicts(request, runner, step.limits(), calls).of(reply);
    }

    private Reply askOnce(String command, Entry entry, Value subject, Step step) {
        Reply refusal = load(entry, step);
        if (refusal != null) {
            return refusal;
        }
        if (entry.wholeProgram() || !runner.takesCallScripts()) {
            return exchange(command, subject, step);
        }
        boolean isSweep = command.equals("sweep");
        CallScript script = new CallScript(request.problem().signature(), isSweep ? subject.items() : List.of(subject));
        Reply reply = exchange("call", script.request(), step);
        if (!reply.isOk()) {
            return reply;
        }
        try {
            List<Value> answers = script.answers(reply.payload());
            return reply.with("ok", isSweep ? new Value.Seq(answers) : answers.get(0));
        } catch (Unfit unfit) {
            return reply.with("unfit", new Value.Text(String.valueOf(unfit.getMessage())));
        } catch (IllegalArgumentException | IndexOutOfBoundsException forged) {
            return reply.with(Reply.GARBLED, Value.NULL);
        }
    }

    /** Returns the reply, if it is a failure. */
    @SuppressWarnings("ReferenceEquality") // Comparing the entries' classes for each case would be waste.
    private @Nullable Reply load(Entry entry, Step step) {
        if (loaded == entry) {
            return null;
        }
        if (loaded != null) {
            retire();
        }
        Reply reply = exchange("load", entry.description(), step);
        if (!reply.isOk()) {
            retire();
            return reply;
        }
        loaded = entry;
        List<String> reported = new ArrayList<>(entry.candidates());
        for (Value name : reply.payload() instanceof Value.Seq names ? names.items() : List.<Value>of()) {
            reported.add(String.valueOf(name.plain()));
        }
        candidates = reported;
        return null;
    }

    private Reply exchange(String command, Value subject, Step step) {
        if (worker == null) {
            worker = runner.startWorker();
        }
        // Running on past the limit tells a near miss, which is worth repeating, from a clear one.
        long limit = step.limits().cpuNanos();
        Budget budget = new Budget(
                limit + Math.max(limit / 4, Math.min(limit / 2, HICCUP_NANOS)),
                step.idleNanos(),
                Limits.OUTPUT_BYTES,
                step.limits().memoryBytes() + runner.overheadBytes());
        Reply reply = worker.exchange(command, subject, budget, step.watchdog());
        wasCalledOff = reply.measurement().stop() == Measurement.Stop.CALLED_OFF;
        if (!reply.reusable()) {
            retire();
        }
        return reply;
    }

    /** Other code of the same author, such as a near copy, which takes over its worker. */
    public Program followedBy(Language.CompileRequest copy, List<Entry> itsEntries) {
        Program next = new Program(copy, runner, itsEntries, worker);
        worker = null;
        loaded = null;
        return next;
    }

    /** Ends the worker; the next run starts a new one. */
    public void retire() {
        if (worker != null) {
            worker.close();
        }
        worker = null;
        loaded = null;
    }

    @Override
    public void close() {
        retire();
        runner.close();
    }
}
