package judge.engine.language.java;

import java.util.List;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import judge.engine.language.CompileError;
import judge.engine.language.Entry;
import judge.engine.language.Language;
import judge.engine.model.JudgeFault;

/**
 * The warm compiler processes. A further one is started when the others have kept a source waiting, so that one which hangs
 * the compiler holds up no other, and it is ended again once it is no longer needed.
 */
final class CompilerPool {
    /** About as long as starting another compiler takes. */
    private static final long PATIENCE_MILLIS = 1200;

    private static final int CORES_FED_BY_ONE = 4;

    private static final long SPARE_LIFE_NANOS = TimeUnit.SECONDS.toNanos(30);

    private final Supplier<CompilerService> factory;

    /** The one that was used last is first. */
    private final BlockingDeque<Idle> idle = new LinkedBlockingDeque<>();

    private record Idle(CompilerService service, long since) {}

    CompilerPool(Supplier<CompilerService> factory) {
        this.factory = factory;
        for (int i = 0; i < Math.max(1, Runtime.getRuntime().availableProcessors() / CORES_FED_BY_ONE); i++) {
            giveBack(factory.get());
        }
    }

    List<Entry> compile(Language.CompileRequest request) throws CompileError {
        CompilerService service = take();
        try {
            return service.compile(request);
        } finally {
            giveBack(service);
        }
    }

    private CompilerService take() {
        try {
            Idle free = idle.pollFirst(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
            return free != null ? free.service() : factory.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new JudgeFault("Judging was interrupted", e);
        }
    }

    private void giveBack(CompilerService service) {
        idle.addFirst(new Idle(service, System.nanoTime()));
    }

    /** Whether the next source would meet a compiler that has had its practice, or none is free to be given any. */
    boolean isWarm() {
        Idle next = idle.peekFirst();
        return next == null || next.service().isWarm();
    }

    /** An ended one stays in the pool, and starts again when all before it are busy. */
    void endSpares() {
        for (Idle spare : idle.stream().skip(1).toList()) {
            if (System.nanoTime() - spare.since() > SPARE_LIFE_NANOS && idle.remove(spare)) {
                spare.service().end();
                idle.addLast(spare);
            }
        }
    }
}
