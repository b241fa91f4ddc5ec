package judge.engine.judging;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import judge.engine.language.Outcome;
import judge.engine.model.JudgeFault;
import judge.engine.model.Limits;
import judge.engine.model.Verdict;
import judge.engine.sandbox.Processors;
import judge.engine.sandbox.Watchdog;
import org.jspecify.annotations.Nullable;

/**
 * Runs a submission's cases, with the results that running them in order gives. The caller's thread does the work, and
 * once that proves slow, helpers join it on the cores that are free.
 */
final class ParallelRun {
    /** A submission that is done by then never meets a helper. */
    private static final long ALONE_MILLIS = 200;

    /** With as many, a worker that starts a process for each case has a helper at once. */
    private static final int MANY_CASES = 60;

    private static final long POLL_MILLIS = 20;

    private final CompiledEntry compiled;
    private final CaseSchedule schedule;
    private final Cores.Turn turn;
    private final Limits limits;
    private final Consumer<CaseResult> listener;
    private final CountDownLatch over = new CountDownLatch(1);
    private final List<Thread> helpers = new ArrayList<>();
    private final List<Attempt> running = new ArrayList<>();
    private final Map<Integer, Attempt> latest = new HashMap<>();
    private long idleLeft = Limits.TOTAL_IDLE_NANOS;
    private boolean comesNearTheLimit;
    private boolean confirming;
    private @Nullable RuntimeException fault;

    /** One run of one case. Its flags are read by the sandbox's watchdog, which must not wait for this run's lock. */
    private final class Attempt implements Watchdog {
        final int place;
        final int number;
        final long idleAllowed = idleLeft;
        boolean accompanied;

        @Nullable
        RuntimeException fault;

        volatile boolean wanted = true;
        volatile boolean leading;

        Attempt(int place, int number) {
            this.place = place;
            this.number = number;
        }

        @Override
        public boolean goesOn(long cpuNanos, long idleNanos) {
            return wanted && turn.goesOn(cpuNanos, idleNanos, leading);
        }
    }

    /** The listener hears of each result in order, from one thread at a time. */
    ParallelRun(
            CompiledEntry compiled,
            CaseSchedule schedule,
            Cores.Turn turn,
            Limits limits,
            Consumer<CaseResult> listener) {
        this.compiled = compiled;
        this.schedule = schedule;
        this.turn = turn;
        this.limits = limits;
        this.listener = listener;
    }

    /** Returns once the results are known. Helpers may then still be ending. */
    void run() {
        try {
            addHelper();
            while (awaitWork()) {
                if (turn.take()) {
                    work(compiled, false);
                } else {
                    pause();
                }
            }
        } finally {
            abandon(null);
        }
        if (fault != null) {
            throw fault;
        }
    }

    private synchronized void addHelper() {
        if (!schedule.isFinished()) {
            boolean first = helpers.isEmpty();
            Thread helper = new Thread("case helper") {
                @Override
                public void run() {
                    help(first);
                }
            };
            helper.setDaemon(true);
            helper.start();
            helpers.add(helper);
        }
    }

    private void help(boolean first) {
        CompiledEntry twin = compiled.twin();
        try {
            boolean isEarly =
                    schedule.size() >= MANY_CASES && compiled.program().runner().gainsFromEarlyHelp();
            if (first && !isEarly && over.await(ALONE_MILLIS, TimeUnit.MILLISECONDS)) {
                return;
            }
            boolean prepared = false;
            while (hasRoomForHelp(prepared) && awaitWork()) {
                if (!turn.takeSpare()) {
                    pause();
                } else if (prepared || prepare(twin)) {
                    prepared = true;
                    work(twin, true);
                } else {
                    return;
                }
            }
        } catch (InterruptedException | JudgeFault leftToTheCaller) {
            // Its own worker may well not have this fault.
        } finally {
            twin.retire();
        }
    }

    private synchronized boolean hasRoomForHelp(boolean prepared) {
        return prepared || helpers.indexOf(Thread.currentThread()) + 1 < Processors.independent();
    }

    /** Before it takes a case, so that no result waits for a worker to start. Gives the core back if it fails. */
    private boolean prepare(CompiledEntry twin) {
        boolean prepared = false;
        try {
            addHelper();
            prepared = twin.prepare(limits, (cpu, idle) -> over.getCount() > 0);
            return prepared;
        } finally {
            if (!prepared) {
                turn.giveBack();
            }
        }
    }

    /** Runs cases on a core that has been taken, for as long as there are any and the core can be kept. */
    private void work(CompiledEntry lane, boolean helping) {
        try {
            for (Attempt attempt = claim(); attempt != null; attempt = turn.mustGiveWay() ? null : claim()) {
                Optional<Outcome> outcome = Optional.empty();
                try {
                    outcome = lane.run(schedule.at(attempt.place).arguments(), limits, attempt.idleAllowed, attempt);
                    if (helping && outcome.isPresent() && outcome.get().verdict() == Verdict.JE) {
                        outcome = Optional.empty();
                        throw new JudgeFault("A helper's worker was killed");
                    }
                } finally {
                    conclude(attempt, outcome);
                }
                if (outcome.isEmpty()) {
                    return;
                }
            }
        } finally {
            turn.giveBack();
        }
    }

    /** Returns false once there will be no more. */
    private synchronized boolean awaitWork() {
        while (!schedule.isFinished() && nextPlace() < 0) {
            pause();
        }
        return !schedule.isFinished();
    }

    @SuppressWarnings("WaitNotInLoop") // Every caller loops.
    private synchronized void pause() {
        try {
            wait(POLL_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new JudgeFault("Judging was interrupted", e);
        }
    }

    private int nextPlace() {
        if (confirming) {
            return running.isEmpty() ? schedule.head() : -1;
        }
        return schedule.next();
    }

    private synchronized @Nullable Attempt claim() {
        int place = schedule.isFinished() ? -1 : nextPlace();
        if (place < 0) {
            return null;
        }
        Attempt earlier = latest.get(place);
        Attempt attempt = new Attempt(place, earlier == null ? 0 : earlier.number + 1);
        schedule.start(place);
        running.add(attempt);
        review();
        return attempt;
    }

    /** A run without an outcome was called off, and counts for nothing. */
    private synchronized void conclude(Attempt attempt, Optional<Outcome> outcome) {
        running.remove(attempt);
        if (outcome.isEmpty() || schedule.isFinished()) {
            schedule.reopen(attempt.place);
        } else {
            Outcome.Usage usage = outcome.get().usage();
            turn.spend(usage);
            comesNearTheLimit |= !usage.killed() && 2 * usage.cpuNanos() > limits.cpuNanos();
            latest.put(attempt.place, attempt);
            schedule.finish(attempt.place, checked(attempt, outcome.get()));
            try {
                handOn();
            } catch (RuntimeException e) {
                abandon(e);
            }
        }
        review();
        notifyAll();
    }

    /** A checker's fault counts only if running in order would have come to that case. */
    private CaseResult checked(Attempt attempt, Outcome outcome) {
        try {
            return compiled.check(schedule.at(attempt.place), outcome);
        } catch (RuntimeException e) {
            attempt.fault = e;
            return new CaseResult(schedule.at(attempt.place), Verdict.JE, "", outcome);
        }
    }

    private void handOn() {
        for (CaseResult result = schedule.due(); result != null && !schedule.isFinished(); result = schedule.due()) {
            Attempt attempt = requireNonNull(latest.get(schedule.head()));
            confirming = isInDoubt(attempt, result.outcome());
            if (confirming) {
                return;
            }
            if (attempt.fault != null) {
                throw attempt.fault;
            }
            idleLeft = Math.max(0, idleLeft - result.outcome().usage().idleNanos());
            listener.accept(result);
            if (result.verdict() == Verdict.CE) {
                schedule.abandon();
            } else {
                schedule.advance();
            }
        }
    }

    /** Whether the case must be run again, with no other beside it. */
    private boolean isInDoubt(Attempt attempt, Outcome outcome) {
        Outcome.Usage usage = outcome.usage();
        if (usage.killed()) {
            // Company slows a case a little, which matters only to a submission that comes near the limit anyway.
            return outcome.verdict() == Verdict.TLE
                    && usage.cpuNanos() > limits.cpuNanos()
                    && attempt.accompanied
                    && comesNearTheLimit;
        }
        return usage.idleNanos() > idleLeft || CompiledEntry.isWorthRepeating(outcome, attempt.number);
    }

    private void review() {
        int first = Integer.MAX_VALUE;
        for (Attempt attempt : running) {
            first = Math.min(first, attempt.place);
        }
        for (Attempt attempt : running) {
            attempt.accompanied |= running.size() > 1;
            attempt.leading = attempt.place == first;
            attempt.wanted = schedule.isNeeded(attempt.place);
        }
    }

    private synchronized void abandon(@Nullable RuntimeException cause) {
        fault = fault == null ? cause : fault;
        schedule.abandon();
        over.countDown();
        review();
        notifyAll();
    }

    /** Waits until the helpers' workers have gone. */
    void awaitHelpers() {
        List<Thread> started;
        synchronized (this) {
            started = List.copyOf(helpers);
        }
        try {
            for (Thread helper : started) {
                helper.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
