#pragma once

#include <QByteArray>

#include <csetjmp>
#include <cstddef>
#include <functional>

struct duk_hthread;

namespace hotseat {

/// A JavaScript interpreter that can be stopped at any moment. Its scripts reach nothing but askHost().
///
/// Duktape as systems build it cannot be interrupted, but a script can hardly take a step without
/// allocating. So our allocator keeps a list of all its blocks, and stops a script by jumping out of Duktape
/// and freeing them.
class ScriptEngine
{
public:
    enum class Outcome { Done, Threw, OutOfRoom, Stopped };
    struct Host {
        std::function<QByteArray(const QByteArray &)> answer; ///< Serves askHost(bytes).
        std::function<bool()> shouldStop;                     ///< Asked often while a script runs.
        size_t memoryLimit = 0;
    };

    explicit ScriptEngine(Host host);
    ~ScriptEngine();
    Q_DISABLE_COPY_MOVE(ScriptEngine)

    /// After any outcome but Done, here or in call(), the engine is empty again.
    Outcome load(const QByteArray &script);
    /// Calls a global function that takes bytes and returns bytes, which reply() then has.
    Outcome call(const char *function, const QByteArray &argument);
    const QByteArray &reply() const { return m_reply; }

    bool isEmpty() const { return m_context == nullptr; }
    size_t memoryInUse() const { return m_memoryInUse; }
    void clear();

private:
    struct alignas(std::max_align_t) Block {
        Block *previous;
        Block *next;
        size_t size;
    };

    Outcome run(const std::function<int()> &step);
    void start();
    void *reallocate(void *memory, size_t size);
    [[noreturn]] void abandon(Outcome outcome);
    static int askHost(duk_hthread *context);

    Host m_host;
    duk_hthread *m_context = nullptr;
    Block m_blocks{&m_blocks, &m_blocks, 0}; ///< A ring, of which this is the empty head.
    size_t m_memoryInUse = 0;
    size_t m_memoryAfterCollecting = 0;
    quint8 m_allocations = 0; ///< The host is asked whenever this wraps round.
    std::jmp_buf m_wayOut{};
    Outcome m_outcome = Outcome::Done;
    QByteArray m_reply;
};

} // namespace hotseat
