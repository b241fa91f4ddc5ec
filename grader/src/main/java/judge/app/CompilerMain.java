package judge.app;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import judge.engine.language.java.CompilerService;

/** The warm compiler's process. */
public final class CompilerMain {
    private CompilerMain() {}

    static List<String> command() {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                // The launcher's archive of classes has the compiler's too.
                System.getProperty("judge.sharing", "-Xshare:auto"),
                "-XX:+UseSerialGC",
                "-Xms128m",
                "-Xmn64m",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-Xmx1g",
                "-XX:+DisplayVMOutputToStderr",
                "-Xlog:disable",
                "-cp",
                System.getProperty("java.class.path"),
                CompilerMain.class.getName());
    }

    public static void main(String[] args) {
        try {
            CompilerService.serve(System.in, new FileOutputStream(FileDescriptor.out));
        } catch (IOException judgeIsGone) {
            System.exit(0);
        }
    }
}
