package judge.engine.language.java;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import judge.engine.model.JudgeFault;
import org.jspecify.annotations.Nullable;

/** The JDK's compiler, on sources and classes that stay in memory. One thread uses it at a time. */
final class Javac {
    private final JavaCompiler compiler;
    private final StandardJavaFileManager files;

    /** A source under the name that stack traces will show. */
    static final class Unit extends SimpleJavaFileObject {
        private final String text;

        Unit(String name, String text) {
            super(URI.create("source:///" + name), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public String getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        /** So that a public class may have any name. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }

    /** One use of the compiler, and what it has produced so far. */
    static final class Job {
        final JavacTask task;
        final List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
        final Map<String, byte[]> classes = new TreeMap<>();

        private Job(Javac javac, List<Unit> units) {
            JavaFileManager toMemory = new ForwardingJavaFileManager<JavaFileManager>(javac.files) {
                @Override
                public JavaFileObject getJavaFileForOutput(
                        JavaFileManager.Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                    return classFile(name);
                }
            };
            List<String> options = List.of(
                    "-proc:none",
                    "--limit-modules",
                    "java.base",
                    "-g",
                    "-nowarn",
                    "-Xlint:none",
                    "-implicit:none",
                    "-XDstringConcat=inline");
            task = (JavacTask) javac.compiler.getTask(
                    Writer.nullWriter(),
                    toMemory,
                    diagnostic -> {
                        if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
                            errors.add(diagnostic);
                        }
                    },
                    options,
                    null,
                    units);
        }

        List<Diagnostic<? extends JavaFileObject>> errorsIn(@Nullable JavaFileObject unit) {
            return errors.stream()
                    .filter(error -> Objects.equals(error.getSource(), unit))
                    .toList();
        }

        private JavaFileObject classFile(String name) {
            return new SimpleJavaFileObject(URI.create("class:///output.class"), JavaFileObject.Kind.CLASS) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.put(name, toByteArray());
                        }
                    };
                }
            };
        }
    }

    /** Submissions compile against {@code java.base} alone; a problem's own code also gets the kit's jar. */
    Javac(List<Path> classPath) {
        compiler = ToolProvider.getSystemJavaCompiler();
        files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
        try {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
        } catch (IOException e) {
            throw new JudgeFault("Cannot set up the Java compiler", e);
        }
    }

    Job job(List<Unit> units) {
        return new Job(this, units);
    }
}
