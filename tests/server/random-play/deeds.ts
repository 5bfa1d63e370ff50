export const playersSheet = (club, kind) =>
  club.pick(club.inPlay(kind).filter(({ ownerId }) => ownerId !== null));

/** An opening in which a player does a deed for one of their sheets of this kind. */
export const deedFor = (kind, deed, inputFor) => (club) => {
  const sheet = playersSheet(club, kind);
  return sheet && club.deed(club.ownerOf(sheet), deed, inputFor(sheet, club));
};
