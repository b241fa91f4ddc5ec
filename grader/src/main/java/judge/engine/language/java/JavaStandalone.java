package judge.engine.language.java;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import judge.engine.files.TextFiles;
import judge.engine.files.Zip;
import judge.engine.language.CompileError;
import judge.engine.language.Standalone;
import judge.engine.model.JudgeFault;
import judge.engine.model.LanguageId;
import judge.engine.sandbox.Folders;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Java that runs without the allowlist, since it must open files. Only the sandbox confines it. */
final class JavaStandalone {
    private JavaStandalone() {}

    static Standalone of(Path folder) throws CompileError {
        List<Javac.Unit> units = Standalone.sources(folder, LanguageId.JAVA).stream()
                .map(file -> new Javac.Unit(TextFiles.name(file).replaceAll("[^\\w.]", "_"), TextFiles.read(file)))
                .toList();
        Map<String, byte[]> classes = CompilerThread.run(() -> {
            Javac.Job job = new Javac(List.of()).job(units);
            if (!job.task.call()) {
                throw new CompileError(
                        job.errors.get(0).getLineNumber(), job.errors.get(0).getMessage(Locale.ROOT), "");
            }
            return job.classes;
        });
        String main = classes.keySet().stream()
                .filter(name -> hasMain(requireNonNull(classes.get(name))))
                .min(Comparator.comparing(name -> !name.equals("Main")))
                .orElseThrow(() -> new CompileError("No class has a main.", ""));
        Map<String, byte[]> files = new TreeMap<>();
        classes.forEach((name, bytes) -> files.put(name.replace('.', '/') + ".class", bytes));
        Path jar = folder.resolve("judge-built-" + Runtime.version().feature() + ".jar");
        try {
            // The folder is named after its sources, and other submissions may be reading the jar.
            if (!Files.exists(jar)) {
                Folders.publish(jar, Zip.of(files, Set.of()));
            }
        } catch (IOException e) {
            throw new JudgeFault("Cannot write " + jar, e);
        }
        Path home = Path.of(System.getProperty("java.home"));
        List<Path> readable = new ArrayList<>(List.of(home, folder));
        readable.addAll(JavaRunner.configurationOutside(home));
        return new Standalone(
                List.of(
                        home.resolve("bin").resolve("java").toString(),
                        "-Xmx1g",
                        "-Xss64m",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-XX:TieredStopAtLevel=1",
                        "-Dfile.encoding=UTF-8",
                        "-Duser.language=en",
                        "-cp",
                        jar.toString(),
                        main),
                readable,
                JavaRunner.ENVIRONMENT);
    }

    private static boolean hasMain(byte[] bytes) {
        List<String> methods = new ArrayList<>();
        new ClassReader(bytes)
                .accept(
                        new ClassVisitor(Opcodes.ASM9) {
                            @Override
                            public @Nullable MethodVisitor visitMethod(
                                    int access, String name, String descriptor, String signature, String[] thrown) {
                                methods.add(name + descriptor);
                                return null;
                            }
                        },
                        ClassReader.SKIP_CODE);
        return methods.contains("main([Ljava/lang/String;)V");
    }
}
