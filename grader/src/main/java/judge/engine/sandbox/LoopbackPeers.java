package judge.engine.sandbox;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells which account of this machine is at the other end of a connection. Only Linux says. */
public final class LoopbackPeers {
    /** The kernel lists its sockets a page at a time, and may skip one while others come and go. */
    private static final int READINGS = 3;

    private LoopbackPeers() {}

    public static boolean canTell() {
        return Platform.current() == Platform.LINUX && Files.isReadable(Path.of("/proc/net/tcp"));
    }

    /** Whether the socket at {@code peer}, which is connected to {@code server}, belongs to the account that runs the judge. */
    public static boolean isOwn(InetSocketAddress peer, InetSocketAddress server) {
        for (int i = 0; i < READINGS && canTell() && peer.getAddress().isLoopbackAddress(); i++) {
            Optional<String> user =
                    userIn("/proc/net/tcp", peer, server).or(() -> userIn("/proc/net/tcp6", peer, server));
            if (user.isPresent()) {
                return user.get().equals(ProcFiles.field("/proc/self/status", "Uid:", 1));
            }
        }
        return false;
    }

    private static Optional<String> userIn(String table, InetSocketAddress peer, InetSocketAddress server) {
        String port = String.format(":%04X ", peer.getPort());
        try (Stream<String> rows = Files.lines(Path.of(table))) {
            return rows.filter(row -> row.contains(port))
                    .map(row -> row.strip().split(" +"))
                    // A socket that has been closed has no inode, and is listed as root's.
                    .filter(row ->
                            address(row[1]).equals(peer) && address(row[2]).equals(server) && !row[9].equals("0"))
                    .map(row -> row[7])
                    .findFirst();
        } catch (IOException | UncheckedIOException withoutThatProtocol) {
            return Optional.empty();
        }
    }

    /** In hexadecimal: words of 32 bits in the machine's own order, a colon, and the port. */
    private static InetSocketAddress address(String listed) {
        int colon = listed.indexOf(':');
        ByteBuffer bytes = ByteBuffer.allocate(colon / 2).order(ByteOrder.nativeOrder());
        for (int at = 0; at < colon; at += 8) {
            bytes.putInt(Integer.parseUnsignedInt(listed, at, at + 8, 16));
        }
        try {
            return new InetSocketAddress(
                    InetAddress.getByAddress(bytes.array()), Integer.parseInt(listed.substring(colon + 1), 16));
        } catch (UnknownHostException e) {
            throw new UncheckedIOException(e);
        }
    }
}
