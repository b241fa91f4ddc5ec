package judge.engine.worker;

import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** Defines the submitted classes afresh, so that no static field outlives its case. */
final class CaseLoader extends ClassLoader {
    static final String NAME = "submission";

    private final Map<String, byte[]> classes;

    CaseLoader(Map<String, byte[]> classes) {
        super(NAME, CaseLoader.class.getClassLoader());
        this.classes = classes;
    }

    /** Whether the classes have no static initialiser and no static variable, and so nowhere to keep anything between cases. */
    boolean isStateless() {
        try {
            for (Map.Entry<String, byte[]> file : classes.entrySet()) {
                if (new String(file.getValue(), StandardCharsets.ISO_8859_1).contains("<clinit>")) {
                    return false;
                }
                for (Field field : loadClass(file.getKey()).getDeclaredFields()) {
                    if (java.lang.reflect.Modifier.isStatic(field.getModifiers())
                            && !java.lang.reflect.Modifier.isFinal(field.getModifiers())) {
                        return false;
                    }
                }
            }
            return true;
        } catch (ClassNotFoundException | LinkageError | SecurityException reportedByTheFirstCase) {
            return false;
        }
    }

    /** The submission's own classes come first, as they did when its bytecode was checked. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            return super.loadClass(name, resolve);
        }
        synchronized (this) {
            Class<?> known = findLoadedClass(name);
            return known != null ? known : defineClass(name, bytes, 0, bytes.length);
        }
    }
}
