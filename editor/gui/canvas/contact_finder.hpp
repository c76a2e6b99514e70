#pragma once

#include "geometry/contact.hpp"
#include "gui/documents/document.hpp"
#include "gui/job.hpp"

namespace colisa {

/// Works out the contacts for Show Contacts, off the window's thread. Each is the move that would
/// free the shape of the higher id, and is remembered until the scene changes.
class ContactFinder : public QObject {
    Q_OBJECT

public:
    explicit ContactFinder(const Document& document);

    /// The latest that were found, which may be for an earlier view or scene. It stops after a few
    /// hundred, which is more than can be read.
    const std::vector<OwnContact>& contactsIn(const Aabb& view);

    /// The shapes of each of those.
    const std::vector<std::pair<Slot, Slot>>& pairs() const { return m_found.pairs; }

Q_SIGNALS:
    /// Call `contactsIn` again.
    void changed();

private:
    struct Memory;
    struct Found {
        std::vector<OwnContact> contacts;
        std::vector<std::pair<Slot, Slot>> pairs;
    };

    const Document& m_document;
    std::shared_ptr<Memory> m_memory; ///< While the job runs, only it uses this.
    std::optional<Aabb> m_askedFor;
    Found m_found;
    Job m_job;
};

} // namespace colisa
