import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.TreeSet;
import java.util.concurrent.Semaphore;

/** The simulated schedule of docs/scenario-format.md: Java threads that pass one baton, on a virtual clock. */
public final class Sim {
    public static final long NEVER = Long.MAX_VALUE;
    public static final long CENTURY = 36_525L * 86_400_000_000_000L;
    private static final long EPOCH = 1_000; // FutureTask reads a clock value of 0 as "not set"
    private static final int SPIN_LIMIT = 20_000_000;
    private static final int WAIT_LIMIT = 2_000_000;

    public long now;
    public long compares;
    private long waitsBegun;
    private int locksWithoutProgress;
    private boolean over;
    private final Semaphore schedulerTurn = new Semaphore(0);
    private final List<Actor> actors = new ArrayList<>();
    private final List<Actor> released = new ArrayList<>();
    private final Deque<Actor> ready = new ArrayDeque<>();
    private final Deque<Actor> standingBy = new ArrayDeque<>();
    private final TreeSet<Actor> timers =
            new TreeSet<>(Comparator.<Actor>comparingLong(a -> a.deadline).thenComparingLong(a -> a.waitNumber));

    /** Unwinds a thread once the run is over. */
    public static final class Over extends Error {
        private static final long serialVersionUID = 1;
    }

    private enum Wake { SIGNAL, TIMEOUT, INTERRUPT }

    public final class Actor extends Thread {
        private final Semaphore turn = new Semaphore(0);
        private final Runnable body;
        private boolean flag, blocked, interruptible;
        private long deadline, waitNumber;
        private Deque<Actor> queue;
        private Wake cause;
        public boolean ended;

        public Actor(String name, Runnable body) {
            super(name);
            this.body = body;
        }

        private Sim sim() { return Sim.this; }

        /** When this thread's wait times out, or null if it never does. */
        public Long timer() { return timers.contains(this) ? deadline : null; }

        private void launch(Deque<Actor> into) {
            actors.add(this);
            into.add(this);
            super.start();
        }

        public void startStandingBy() { launch(standingBy); }

        @Override public void start() { launch(ready); }

        @Override public boolean isInterrupted() { return flag; }

        @Override
        public void interrupt() {
            flag = true;
            if (blocked && interruptible) wake(this, Wake.INTERRUPT);
        }

        @Override
        public void run() {
            turn.acquireUninterruptibly();
            try {
                if (!over) body.run();
            } catch (Throwable e) {
                if (!over) {
                    e.printStackTrace();
                    System.exit(70);
                }
            }
            ended = true;
            schedulerTurn.release();
        }
    }

    /** Runs until nothing more can happen or the clock would pass `limit`; returns "idle" or the report's reason. */
    public String run(java.util.function.LongSupplier limit) {
        while (locksWithoutProgress < SPIN_LIMIT) {
            if (waitsBegun > WAIT_LIMIT) return "limit";
            if (!ready.isEmpty()) resume(ready.poll());
            else if (!timers.isEmpty() && timers.first().deadline <= now) wake(timers.first(), Wake.TIMEOUT);
            else if (!standingBy.isEmpty()) resume(standingBy.poll());
            else if (timers.isEmpty()) return "idle";
            else if (timers.first().deadline <= limit.getAsLong()) now = timers.first().deadline;
            else {
                now = limit.getAsLong();
                return "until";
            }
        }
        return "spinning";
    }

    public void unwind() {
        over = true;
        for (Actor actor : actors) if (!actor.ended) resume(actor);
    }

    private void resume(Actor actor) {
        progress();
        actor.turn.release();
        schedulerTurn.acquireUninterruptibly();
    }

    public void progress() { locksWithoutProgress = 0; }

    private void pause() {
        Actor self = self();
        if (!over) {
            schedulerTurn.release();
            self.turn.acquireUninterruptibly();
        }
        if (over) throw new Over();
    }

    public void standBy() {
        standingBy.add(self());
        pause();
    }

    private Wake block(Deque<Actor> queue, long nanos, boolean interruptible) {
        Actor self = self();
        if (interruptible && self.flag) return Wake.INTERRUPT;
        if (nanos <= 0) return Wake.TIMEOUT;
        self.blocked = true;
        self.interruptible = interruptible;
        self.queue = queue;
        self.waitNumber = waitsBegun++;
        if (queue != null) queue.add(self);
        if (nanos <= CENTURY - now) {
            self.deadline = now + nanos;
            timers.add(self);
        }
        pause();
        return self.cause;
    }

    private void wake(Actor actor, Wake cause) {
        actor.blocked = false;
        actor.cause = cause;
        if (actor.queue != null) actor.queue.remove(actor);
        timers.remove(actor);
        ready.add(actor);
    }

    public void sleep(long nanos, boolean interruptible) throws InterruptedException {
        if (nanos > 0) throwIfInterrupted(block(null, nanos, interruptible));
    }

    private static void throwIfInterrupted(Wake cause) throws InterruptedException {
        if (cause == Wake.INTERRUPT && interrupted()) throw new InterruptedException();
    }

    private static Actor self() { return (Actor) Thread.currentThread(); }

    // Stand-ins for System, Thread and LockSupport.

    public static long nanoTime() { return EPOCH + self().sim().now; }

    public static void countCompare() { self().sim().compares++; }

    public static boolean interrupted() {
        boolean was = self().flag;
        self().flag = false;
        return was;
    }

    public static void park(Object blocker) { parkNanos(blocker, NEVER); }

    public static void parkNanos(Object blocker, long nanos) { self().sim().block(null, nanos, true); }

    public static void unpark(Thread thread) { self().sim().released.add((Actor) thread); }

    /** A FutureTask has released all its waiters, newest first; the schedule lets them run oldest first. */
    public static void admitReleased() {
        Sim sim = self().sim();
        sim.released.sort(Comparator.comparingLong(a -> a.waitNumber));
        for (Actor actor : sim.released) if (actor.blocked) sim.wake(actor, Wake.SIGNAL);
        sim.released.clear();
    }

    /** No thread blocks while it holds a lock, so a lock is never contended. */
    public static final class Lock {
        public void lock() {
            if (!(Thread.currentThread() instanceof Actor self)) return;
            Sim sim = self.sim();
            if (sim.over || ++sim.locksWithoutProgress >= SPIN_LIMIT) sim.pause();
        }

        public void lockInterruptibly() throws InterruptedException {
            if (interrupted()) throw new InterruptedException();
            lock();
        }

        public void unlock() {}

        public Condition newCondition() { return new WaitQueue(); }
    }

    public interface Condition {
        void await() throws InterruptedException;
        long awaitNanos(long nanos) throws InterruptedException;
        void signal();
        void signalAll();
    }

    public static final class WaitQueue implements Condition {
        public final Deque<Actor> waiting = new ArrayDeque<>();
        public long signals, waits, timedWaits;

        @Override
        public void await() throws InterruptedException {
            waits++;
            throwIfInterrupted(self().sim().block(waiting, NEVER, true));
        }

        @Override
        public long awaitNanos(long nanos) throws InterruptedException {
            timedWaits++;
            long began = nanoTime();
            throwIfInterrupted(self().sim().block(waiting, nanos, true));
            return nanos - (nanoTime() - began);
        }

        @Override
        public void signal() {
            signals++;
            if (!waiting.isEmpty()) self().sim().wake(waiting.peek(), Wake.SIGNAL);
        }

        @Override
        public void signalAll() {
            while (!waiting.isEmpty()) signal();
        }
    }

    /** JDK 21 and later start workers through a thread container. */
    public static final class Container {
        public static Container create(String name) { return new Container(); }

        public void start(Thread thread) { thread.start(); }

        public void close() {}
    }
}
