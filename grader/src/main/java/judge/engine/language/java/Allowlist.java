package judge.engine.language.java;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The parts of the JDK that a submission may call: what computes, and nothing that reaches outside the process, loads
 * code or changes the JVM for later cases. What a newer JDK adds to {@code java.lang} or {@code java.io} is forbidden
 * until it is listed here.
 */
final class Allowlist {
    private static final Set<String> PACKAGES = names(
            "java/",
            "util util/function util/stream util/regex util/random util/concurrent"
                    + " util/concurrent/atomic util/concurrent/locks math text time time/format time/temporal nio nio/charset lang/ref");

    private static final Set<String> LANG = names(
            "java/lang/",
            "Object String StringBuilder StringBuffer AbstractStringBuilder CharSequence Math StrictMath"
                    + " Number Integer Long Short Byte Double Float Boolean Character Void Enum Record Iterable Comparable Runnable"
                    + " AutoCloseable Appendable Readable Cloneable StackTraceElement ThreadLocal InheritableThreadLocal IO reflect/Array");

    private static final Set<String> IO = names(
            "java/io/",
            "InputStream OutputStream Reader Writer Closeable Flushable BufferedReader BufferedWriter"
                    + " BufferedInputStream BufferedOutputStream InputStreamReader OutputStreamWriter PrintStream PrintWriter StringReader"
                    + " StringWriter StreamTokenizer ByteArrayInputStream ByteArrayOutputStream CharArrayReader CharArrayWriter DataInput"
                    + " DataOutput DataInputStream DataOutputStream FilterInputStream FilterOutputStream LineNumberReader PushbackReader PushbackInputStream");

    /** Classes of which only these members may be used. */
    private static final Map<String, Set<String>> PARTLY = Map.of(
            "java/lang/System",
                    names(
                            "",
                            "in out err setIn setOut setErr arraycopy nanoTime currentTimeMillis lineSeparator identityHashCode gc"),
            "java/lang/Runtime", names("", "getRuntime availableProcessors freeMemory totalMemory maxMemory gc"),
            "java/lang/Thread",
                    names(
                            "",
                            "<init> start run join sleep yield onSpinWait currentThread interrupt interrupted isInterrupted"
                                    + " isAlive setDaemon isDaemon getName setName getId threadId setPriority getPriority getStackTrace holdsLock setUncaughtExceptionHandler toString"),
            "java/lang/Class",
                    names(
                            "",
                            "getName getSimpleName getTypeName toString desiredAssertionStatus isInstance cast isArray getComponentType getEnumConstants"),
            "java/io/File", names("", "<init> separator"),
            "java/io/FileDescriptor", names("", "in out err"),
            "java/io/FileInputStream", names("", "read readAllBytes available close"),
            "java/io/FileOutputStream", names("", "write flush close"));

    private static final List<String> CLASSES_EXCEPTED =
            List.of("ServiceLoader", "ResourceBundle", "FieldUpdater", "Cleaner");

    private static final Set<String> MEMBERS_EXCEPTED = names(
            "java/",
            "lang/Integer.getInteger lang/Long.getLong lang/Boolean.getBoolean"
                    + " util/TimeZone.setDefault util/Properties.loadFromXML util/Properties.storeToXML nio/ByteBuffer.allocateDirect");

    /** A member that takes or gives one of these can reach a file or load code, whatever its class. */
    private static final List<String> TYPES_EXCEPTED = List.of(
            "Ljava/io/File;", "Ljava/nio/file/", "Ljava/nio/channels/", "Ljava/net/", "Ljava/lang/ClassLoader;");

    /** Their constructors take a leading string as the name of a file. */
    private static final Set<String> OPEN_BY_NAME =
            Set.of("java/io/PrintStream", "java/io/PrintWriter", "java/util/Formatter");

    private Allowlist() {}

    private static Set<String> names(String prefix, String words) {
        Set<String> names = new HashSet<>();
        for (String word : words.split(" ", -1)) {
            names.add(prefix + word);
        }
        return names;
    }

    /** Whether a member may be used. The owner is the class that declares it. */
    static boolean permits(Class<?> declaring, String member, String descriptor) {
        String owner = declaring.getName().replace('.', '/');
        Set<String> members = PARTLY.get(owner);
        if (members != null) {
            return members.contains(member);
        }
        for (String type : TYPES_EXCEPTED) {
            if (descriptor.contains(type)) {
                return false;
            }
        }
        for (String name : CLASSES_EXCEPTED) {
            if (owner.contains(name)) {
                return false;
            }
        }
        if (MEMBERS_EXCEPTED.contains(owner + "." + member)
                || (member.equals("<init>")
                        && OPEN_BY_NAME.contains(owner)
                        && descriptor.startsWith("(Ljava/lang/String;"))) {
            return false;
        }
        return LANG.contains(owner)
                || IO.contains(owner)
                || PACKAGES.contains(owner.substring(0, owner.lastIndexOf('/')))
                || (Throwable.class.isAssignableFrom(declaring) && owner.startsWith("java/"));
    }
}
