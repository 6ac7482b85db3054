#include "typeset/scriptengine.h"

#include <duktape.h>

#include <cstdlib>
#include <cstring>

// Any call into Duktape may jump out of its caller. So no object with a destructor may be alive across one,
// between run() and that call.

namespace hotseat {

namespace {

void pushBytes(duk_context *context, const QByteArray &bytes)
{
    if (void *buffer = duk_push_fixed_buffer(context, bytes.size()))
        std::memcpy(buffer, bytes.constData(), bytes.size());
}

QByteArray bytesOnTop(duk_context *context)
{
    duk_size_t size = 0;
    const void *bytes = duk_get_buffer_data(context, -1, &size);
    return {static_cast<const char *>(bytes), static_cast<qsizetype>(size)};
}

} // namespace

ScriptEngine::ScriptEngine(Host host)
    : m_host(std::move(host))
{
}

ScriptEngine::~ScriptEngine()
{
    clear();
}

ScriptEngine::Outcome ScriptEngine::load(const QByteArray &script)
{
    return run([&] { return duk_peval_lstring(m_context, script.constData(), script.size()); });
}

ScriptEngine::Outcome ScriptEngine::call(const char *function, const QByteArray &argument)
{
    return run([&] {
        // Left to itself, Duktape lets cycles of garbage grow to many times the size of what is in use.
        if (m_memoryInUse > 2 * m_memoryAfterCollecting) {
            duk_gc(m_context, 0);
            m_memoryAfterCollecting = m_memoryInUse;
        }
        duk_get_global_string(m_context, function);
        pushBytes(m_context, argument);
        return duk_pcall(m_context, 1);
    });
}

void ScriptEngine::clear()
{
    for (Block *block = m_blocks.next; block != &m_blocks;)
        std::free(std::exchange(block, block->next));
    m_blocks = {&m_blocks, &m_blocks, 0};
    m_memoryInUse = 0;
    m_memoryAfterCollecting = 0;
    m_context = nullptr;
}

ScriptEngine::Outcome ScriptEngine::run(const std::function<int()> &step)
{
    if (setjmp(m_wayOut) != 0) {
        clear();
        return m_outcome;
    }
    if (isEmpty())
        start();
    // Duktape throws a RangeError when calls nest too deeply.
    if (step() != DUK_EXEC_SUCCESS)
        abandon(duk_is_range_error(m_context, -1) ? Outcome::OutOfRoom : Outcome::Threw);
    m_reply = bytesOnTop(m_context);
    duk_pop(m_context);
    return Outcome::Done;
}

void ScriptEngine::start()
{
    m_context = duk_create_heap(
        [](void *self, size_t size) { return static_cast<ScriptEngine *>(self)->reallocate(nullptr, size); },
        [](void *self, void *memory, size_t size) {
            return static_cast<ScriptEngine *>(self)->reallocate(memory, size);
        },
        [](void *self, void *memory) { static_cast<ScriptEngine *>(self)->reallocate(memory, 0); }, this,
        [](void *self, const char *) { static_cast<ScriptEngine *>(self)->abandon(Outcome::Threw); });
    if (!m_context)
        abandon(Outcome::OutOfRoom);
    duk_push_c_function(m_context, askHost, 1);
    duk_put_global_string(m_context, "askHost");
}

void *ScriptEngine::reallocate(void *memory, size_t size)
{
    if (size > m_host.memoryLimit - m_memoryInUse)
        abandon(Outcome::OutOfRoom);
    if (size > 0 && ++m_allocations == 0 && m_host.shouldStop())
        abandon(Outcome::Stopped);

    Block *old = memory ? static_cast<Block *>(memory) - 1 : nullptr;
    if (old) {
        old->previous->next = old->next;
        old->next->previous = old->previous;
        m_memoryInUse -= old->size;
    }
    auto *block = size > 0 ? static_cast<Block *>(std::realloc(old, sizeof(Block) + size)) : nullptr;
    if (!block) {
        std::free(old);
        if (size > 0)
            abandon(Outcome::OutOfRoom);
        return nullptr;
    }
    *block = {&m_blocks, m_blocks.next, size};
    block->next->previous = block;
    m_blocks.next = block;
    m_memoryInUse += size;
    return block + 1;
}

void ScriptEngine::abandon(Outcome outcome)
{
    m_outcome = outcome;
    std::longjmp(m_wayOut, 1);
}

int ScriptEngine::askHost(duk_context *context)
{
    duk_memory_functions functions;
    duk_get_memory_functions(context, &functions);
    auto *self = static_cast<ScriptEngine *>(functions.udata);
    self->m_reply = self->m_host.answer(bytesOnTop(context));
    pushBytes(context, self->m_reply);
    return 1;
}

} // namespace hotseat
