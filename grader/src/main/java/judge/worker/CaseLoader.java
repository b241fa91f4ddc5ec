package judge.worker;

import java.util.Map;

/** Defines the submitted classes afresh, so that no static field outlives its case. */
final class CaseLoader extends ClassLoader {
    static final String NAME = "submission";

    private final Map<String, byte[]> classes;

    CaseLoader(Map<String, byte[]> classes) {
        super(NAME, CaseLoader.class.getClassLoader());
        this.classes = classes;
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
