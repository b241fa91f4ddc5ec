package judge.engine.worker;

import org.jspecify.annotations.Nullable;

/**
 * Where rewritten code leaves a stack overflow that nothing will catch. Unwinding millions of frames takes several times
 * as long as filling them did, so a run that waited for that could be stopped for time first.
 */
public final class Overflow {
    /** An array, since a full stack has no room for a call. */
    @SuppressWarnings("MutablePublicArray")
    public static final @Nullable StackOverflowError[] UNWINDING = new StackOverflowError[1];

    private Overflow() {}
}
