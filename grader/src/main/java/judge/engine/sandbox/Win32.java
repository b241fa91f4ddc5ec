package judge.engine.sandbox;

import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import org.jspecify.annotations.Nullable;

/** Calls into Windows, for what Java has no words for. Where JNA's library cannot be loaded, each call fails with 0. */
final class Win32 {
    private static final @Nullable NativeLibrary KERNEL = load();

    private Win32() {}

    private static @Nullable NativeLibrary load() {
        try {
            return NativeLibrary.getInstance("kernel32");
        } catch (LinkageError | SecurityException forbiddenByPolicy) {
            return null;
        }
    }

    static boolean isAvailable() {
        return KERNEL != null;
    }

    static boolean call(String function, @Nullable Object... arguments) {
        return KERNEL != null && KERNEL.getFunction(function).invokeInt(arguments) != 0;
    }

    static @Nullable Pointer handle(String function, @Nullable Object... arguments) {
        return KERNEL == null ? null : KERNEL.getFunction(function).invokePointer(arguments);
    }

    static void close(@Nullable Pointer handle) {
        if (handle != null) {
            call("CloseHandle", handle);
        }
    }
}
