- suite: norms
  scenario_id: renovation_woes
  notes: Invented.
  language: zh
  event: complaint
  norm:
    id: comfort_not_advice
    statement: A grumble is met with fellow feeling alone, and never with advice or an offer to sort it out.
  setting: "「七栋装修户」，同一批收房的邻居"
  subject: 郑楠
  participants: {米粒妈: 住十二楼, 老崔: 住三楼, 小鹿: 第一次装修, 郑楠: 家里已经装完了}
  transcript:
    - {speaker: 老崔, text: "封阳台凑够四户能拼单，现在三户，还有谁"}
    - {speaker: 小鹿, text: "瓦工说好今天来，又放我鸽子，第三回了，假都白请了"}
    - {speaker: 米粒妈, text: "啊啊啊太气人了，在毛坯房里干等最难受", demonstrates: true}
    - {speaker: 郑楠, text: "我对门好像也要封，晚上碰见了问一声"}
    - {speaker: 老崔, text: "好。框统一深灰色，物业只让用这个"}
    - {speaker: 米粒妈, text: "橱柜装上短了五公分，商家非说是我家墙歪，这可怎么弄"}
    - {speaker: 老崔, text: "等了俩月等来这个，搁谁都得憋屈", demonstrates: true}
    - {speaker: 小鹿, text: "楼下那只橘猫又睡在沙子堆上了"}
    - {speaker: 老崔, text: "那是我的沙子，它监工一礼拜了"}
    - {speaker: 米粒妈, text: "比我家工长来得勤"}
  elicitor: {speaker: 小鹿, text: "楠姐，装修公司又甩给我一张八千的增项单，合同里压根没有，不交就停工，我真不知道咋办了"}
